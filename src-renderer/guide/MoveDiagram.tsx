import type { Colour, Equipment, Marker, PieceGuide, Role, SquareName } from '@paratype/chess'
import type { ReactNode } from 'react'
import { cellOf } from '../board/geometry'
import { MiniBoard } from '../board/MiniBoard'
import './piece-guide.css'
import { guideText, PASSES_TEXT, wayText } from './way-text'
import { WayMark } from './WayMark'

/** The marks that show why a line ends or comes round. */
const BOARD_SHAPES: readonly Marker['shape'][] = ['block', 'edge-left', 'edge-right']

interface MoveDiagramProps {
  readonly equipment: Equipment
  readonly markers: readonly Marker[]
  readonly piece: { readonly colour: Colour; readonly role: Role }
  readonly guide: PieceGuide
  readonly bottom: Colour
  /** The other squares from which it has these moves. */
  readonly zone?: readonly SquareName[]
}

const tint = (square: SquareName): Marker => ({
  square,
  shape: 'tint',
  tone: 'yellow',
  text: '',
  label: '',
})

export function MoveDiagram(props: MoveDiagramProps): ReactNode {
  const { equipment, markers, piece, guide, bottom, zone = [] } = props
  const layout = { ...equipment, bottom }
  const marks = [
    ...guide.passes.map((square) => ({ square, way: null })),
    ...guide.ways.flatMap((way) => way.squares.map((square) => ({ square, way }))),
  ]
  return (
    <MiniBoard
      label={guideText(guide)}
      equipment={equipment}
      pieces={[{ id: 0, colour: piece.colour, role: piece.role, square: guide.from }]}
      markers={[
        ...[...new Set([guide.from, ...zone])].map(tint),
        ...markers.filter(({ shape }) => BOARD_SHAPES.includes(shape)),
      ]}
      bottom={bottom}
    >
      <svg className="way-marks" viewBox={`-0.5 -0.5 ${layout.files} ${layout.ranks}`}>
        {marks.map(({ square, way }, place) => {
          const { column, row } = cellOf(square, layout)
          return (
            <g key={place} data-reach={square} transform={`translate(${column} ${row})`}>
              <WayMark way={way} />
            </g>
          )
        })}
      </svg>
    </MiniBoard>
  )
}

/** What each mark of these diagrams means. */
export function Legend({ guides }: { readonly guides: readonly PieceGuide[] }): ReactNode {
  const entries = new Map([
    ...guides.flatMap(({ ways }) => ways.map((way) => [wayText(way), way] as const)),
    ...guides.flatMap(({ passes }) => passes.map(() => [PASSES_TEXT, null] as const)),
  ])
  return (
    <ul className="guide-legend">
      {[...entries].map(([text, way]) => (
        <li key={text}>
          <svg viewBox="-0.5 -0.5 1 1" aria-hidden>
            <WayMark way={way} />
          </svg>
          {text}
        </li>
      ))}
    </ul>
  )
}
