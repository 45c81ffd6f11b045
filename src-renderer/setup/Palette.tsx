import type { Colour, Review } from '@paratype/chess'
import { useEffect, type CSSProperties, type ReactNode } from 'react'
import { opposite } from '../pieces/colours'
import { Icon } from '../ui/Icon'
import { carry } from './dragging'
import { FigureArt } from './FigureArt'
import { chooseTool, isSameTool, nameOfFigure, useTools, type Tool } from './tools'

const PLAIN_TOOLS = {
  move: { name: 'Move pieces', icon: 'M6 3l12 9-5.5 1.2L16 20l-2.6 1.2-3.4-6.7L6 18z' },
  erase: { name: 'Remove pieces', icon: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5' },
  mark: { name: 'Mark a piece as promoted', icon: 'M4 14c2-5 5-5 8-2s6 3 8-2' },
}

/** How many tools a row has. A phone's has fewer if they would be too small. */
const IN_A_ROW = { least: 7, onPhone: 8, most: 10 }

/** The palette's size, which the board leaves room for. */
export function paletteStyle({ description, marksPromoted }: Review): CSSProperties {
  const tools = description.kinds.length + 1
  const extraRow = marksPromoted || description.neutrals ? 1 : 0
  return {
    '--palette-columns': tools > IN_A_ROW.most ? IN_A_ROW.onPhone : Math.max(tools, IN_A_ROW.least),
    '--palette-rows': 2 * Math.ceil(tools / IN_A_ROW.onPhone) + extraRow,
  } as CSSProperties
}

/** The pieces of the rules, to drag onto the board or to choose and then put down. */
export function Palette({ review }: { readonly review: Review }): ReactNode {
  const { description, marksPromoted } = review
  const { tool: chosen, bottom } = useTools()
  const piecesOf = (colour: Colour): Tool[] =>
    description.kinds.map(({ role }) => ({ role, colour }))
  const rows: Tool[][] = [
    ['move', ...piecesOf(opposite(bottom))],
    ['erase', ...piecesOf(bottom)],
    [
      ...(marksPromoted ? (['mark'] as const) : []),
      ...(description.neutrals ?? []).map(({ role }) => ({ role })),
    ],
  ]
  const isOffered = rows.flat().some((tool) => isSameTool(tool, chosen))
  useEffect(() => {
    if (!isOffered) chooseTool('move')
  }, [isOffered])

  function drawTool(tool: Tool): ReactNode {
    const isPlain = typeof tool === 'string'
    const name = isPlain ? PLAIN_TOOLS[tool].name : nameOfFigure(description, tool)
    const id = isPlain ? tool : `${tool.colour ?? 'neutral'}-${tool.role}`
    return (
      <label
        key={id}
        title={name}
        data-tool={id}
        data-carriable={!isPlain || undefined}
        onPointerDown={(event) => !isPlain && event.button === 0 && carry(event, tool, null)}
      >
        <input
          type="radio"
          name="setup-tool"
          aria-label={name}
          checked={isSameTool(tool, chosen)}
          onChange={() => chooseTool(tool)}
        />
        {isPlain ? (
          <Icon path={PLAIN_TOOLS[tool].icon} />
        ) : (
          <FigureArt description={description} figure={tool} bottom={bottom} />
        )}
      </label>
    )
  }

  return (
    <div className="palette" role="radiogroup" aria-label="What pressing a square does">
      {rows.map((tools, row) => tools.length > 0 && <div key={row}>{tools.map(drawTool)}</div>)}
    </div>
  )
}
