import type { SquareName } from '@paratype/chess'
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react'
import { isPlain, LazyBoardLines } from '../board/board-style'
import { isDark, nextSquare, rowsOfSquares, sizeStyle, type Cell } from '../board/geometry'
import { markersBySquare } from '../markers/by-square'
import { PieceMarkers, SquareMarkers } from '../markers/Markers'
import { sideName } from '../pieces/colours'
import { awaitTap, carry, paint, useDrag } from './dragging'
import { figureOn, withMarkToggled, type Figure } from './edits'
import { FigureArt } from './FigureArt'
import { edit, type ShownPosition } from './setup-store'
import {
  chooseTool,
  erase,
  isKnown,
  nameOfFigure,
  pressSquare,
  typeOnSquare,
  useTools,
} from './tools'

const LEFT = { column: -1, row: 0 }
const DOWN = { column: 0, row: 1 }

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: LEFT,
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: DOWN,
}

/** A board on which anything can stand anywhere. */
export function SetupBoard({ arrangement, review }: ShownPosition): ReactNode {
  const { description, marksPromoted } = review
  const { tool, lifted, bottom } = useTools()
  const dragged = useDrag(({ drag }) => drag?.from)
  const underDrag = useDrag(({ drag }) => drag?.over)
  const layout = { ...description, bottom }
  const rows = rowsOfSquares(layout)
  const [visited, setVisited] = useState<SquareName | null>(null)
  const cursor = visited && rows.flat().includes(visited) ? visited : rows.flat().find(Boolean)
  const markers = markersBySquare(review.markers)

  function shownOn(square: SquareName): Figure | undefined {
    const figure = figureOn(arrangement, square)
    return figure && isKnown(description, figure) ? figure : undefined
  }

  function onPointerDown(event: PointerEvent, square: SquareName): void {
    if (event.button === 2 && event.pointerType === 'mouse') return erase(square)
    if (event.button !== 0 || !event.isPrimary) return
    const shown = shownOn(square)
    const tap = (): void => pressSquare(square, shown)
    if (shown && tool !== 'erase') return carry(event, shown, square, tap)
    // A finger that slides from an empty square scrolls the screen.
    const paints = shown !== undefined || event.pointerType === 'mouse'
    if (paints && tool === 'erase') paint(event, null, square, tap)
    else if (paints && typeof tool !== 'string') paint(event, tool, square, tap)
    else awaitTap(event, tap)
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>, square: SquareName): void {
    const { key, currentTarget } = event
    if (event.ctrlKey || event.metaKey) return
    const arrow = ARROWS[key]
    if (arrow) {
      const next = `[data-setup-square="${nextSquare(square, arrow, layout) ?? square}"]`
      currentTarget.closest('.squares')?.querySelector<HTMLElement>(next)?.focus()
    } else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) pressSquare(square, shownOn(square))
    } else if (key === 'Delete' || key === 'Backspace') erase(square)
    else if (key === 'Escape') chooseTool('move')
    else if (key === '~' && marksPromoted) edit((now) => withMarkToggled(now, square))
    else if (!typeOnSquare(key, square, shownOn(square), description)) return
    event.preventDefault()
    // A piece's letter may also be a shortcut.
    event.stopPropagation()
  }

  function drawSquare(square: SquareName): ReactNode {
    const figure = shownOn(square)
    const marks = markers.get(square) ?? []
    const isChecked = figure !== undefined && review.checkedSquares.includes(square)
    const isFlawed = figure !== undefined && review.flawedSquares.includes(square)
    const label = [
      square,
      figure && nameOfFigure(description, figure),
      isChecked && 'in check',
      isFlawed && 'cannot stand here',
      ...new Set(marks.map((marker) => marker.label)),
    ]
    return (
      <div
        key={square}
        className={isDark(square) ? 'square dark' : 'square'}
        role="gridcell"
        tabIndex={square === cursor ? 0 : -1}
        aria-label={label.filter(Boolean).join(', ')}
        aria-selected={square === lifted}
        data-setup-square={square}
        data-figure={figure && `${figure.colour ?? 'neutral'}-${figure.role}`}
        data-check={isChecked || undefined}
        data-drop={square === underDrag || undefined}
        onFocus={() => setVisited(square)}
        onPointerDown={(event) => onPointerDown(event, square)}
        onKeyDown={(event) => onKeyDown(event, square)}
      >
        <SquareMarkers markers={marks} />
        {!nextSquare(square, LEFT, layout) && (
          <span className="coordinate rank" aria-hidden data-label={square.slice(1)} />
        )}
        {!nextSquare(square, DOWN, layout) && (
          <span className="coordinate file" aria-hidden data-label={square.charAt(0)} />
        )}
        {isFlawed && <span className="involved" />}
        {figure && (
          <div className={square === dragged ? 'piece ghost' : 'piece'}>
            <FigureArt description={description} figure={figure} bottom={bottom} />
            <PieceMarkers markers={marks} />
          </div>
        )}
      </div>
    )
  }

  return (
    <div
      className="board setup-board"
      data-bottom={bottom}
      data-plain={isPlain(description) || undefined}
      data-tool={typeof tool === 'string' ? tool : 'place'}
      style={sizeStyle(layout)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {description.appearance && (
        <LazyBoardLines appearance={description.appearance} layout={layout} />
      )}
      <div
        className="squares"
        role="grid"
        aria-label={`The position, from ${sideName(description, bottom)}'s side`}
        aria-describedby="setup-keys"
      >
        {rows.map((squares, row) => (
          <div
            key={bottom === 'white' ? layout.ranks - row : row + 1}
            className="board-row"
            role={squares.some(Boolean) ? 'row' : undefined}
          >
            {squares.map((square, column) =>
              square ? drawSquare(square) : <div key={column} className="hole" aria-hidden />,
            )}
          </div>
        ))}
      </div>
    </div>
  )
}

/** The piece under the pointer, which may be anywhere on the screen. */
export function CarriedFigure({ review: { description } }: ShownPosition): ReactNode {
  const { drag } = useDrag()
  const bottom = useTools((tools) => tools.bottom)
  if (!drag) return null
  const width = document.querySelector('[data-setup-square]')?.clientWidth
  return (
    <div
      className="carried-figure"
      style={{ left: `${drag.x}px`, top: `${drag.y}px`, width: `${width}px` }}
    >
      <FigureArt description={description} figure={drag.figure} bottom={bottom} />
    </div>
  )
}
