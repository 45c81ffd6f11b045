import type { SquareName } from '@paratype/chess'
import { useMemo, useRef, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { useLateAnswer } from '../bridge/use-late-answer'
import { readNotes } from '../history/notes'
import { shownPlace, useOpeningComment } from '../history/travel-store'
import { markersBySquare } from '../markers/by-square'
import { sideName } from '../pieces/colours'
import { kindOf, neutralKindOf } from '../pieces/kinds'
import { lazyDrawing } from '../pieces/lazy-drawing'
import { artOf } from '../pieces/piece-props'
import './board-colours.css'
import { useBoard } from './board-store'
import { isPlain, LazyBoardLines } from './board-style'
import './board.css'
import { cellOf, nextSquare, rowsOfSquares, shift, sizeStyle } from './geometry'
import { PromotionPicker } from './PromotionPicker'
import { castlingOn, targetsOf } from './routes'
import { Square } from './Square'
import { movesOfPieces, picksIn } from './standing-moves'
import { useKeyboardMoves } from './use-keyboard-moves'
import { usePieceSlides } from './use-piece-slides'
import { usePointerMoves } from './use-pointer-moves'
import { useSketch } from './use-sketch'

interface BoardProps {
  readonly game: GameView
  /** In UCI, or as it was typed. */
  readonly premove: string | null
}

const Arrows = lazyDrawing(async () => (await import('./Arrows')).Arrows)

const LEFT = { column: -1, row: 0 }
const DOWN = { column: 0, row: 1 }

/** The playable board. It knows no rule: what can move where is in the view. */
export function Board({ game, premove }: BoardProps): ReactNode {
  const { bottom, selected, choices, dropped, refused } = useBoard()
  const { description } = game
  const layout = { ...description, bottom }
  const grid = useRef<HTMLDivElement>(null)
  const pointer = usePointerMoves(layout)
  const keyboard = useKeyboardMoves(layout)
  const sketch = useSketch(layout, game.fen)
  usePieceSlides(grid, game)

  const markers = useMemo(() => markersBySquare(game.markers), [game.markers])
  const moveMarkers = useMemo(() => markersBySquare(game.lastMoveMarkers), [game.lastMoveMarkers])
  const drag = pointer.drag?.from === selected ? pointer.drag : null
  const pieces = new Map(game.pieces.map((piece) => [piece.square, piece]))
  const moves = movesOfPieces(game)
  const neutrals = new Map(game.neutrals.map(({ square, role }) => [square, role]))
  const picks = picksIn(game)
  const pickable = new Set(picks.map(({ to }) => to))
  const lastTurn = [game.lastMove?.from, game.lastMove?.to, ...(game.earlierSquares ?? [])]
  const origins = new Set(moves.map(({ from }) => from))
  const targets = targetsOf(game, selected)
  const premoved: readonly SquareName[] = premove?.match(/[a-z]\d+/g) ?? []
  const mayNeedPack = selected && targets.size > 0 && game.rules.length > 0
  const packMoves = useLateAnswer(
    mayNeedPack ? { type: 'pack-moves', from: selected.replace(/^@/, ''), ...shownPlace() } : null,
    `${game.plies.length} ${game.fen}`,
  )?.answer

  const comment = game.plies.length > 0 ? game.plies.at(-1)?.comment : game.comment
  const shapes = [useOpeningComment(), comment].flatMap((one) => readNotes(one).shapes)
  const rows = rowsOfSquares(layout)
  const isOnBoard = (square: SquareName): boolean => rows.some((row) => row.includes(square))
  const noted = shapes.filter(({ from, to }) => isOnBoard(from) && isOnBoard(to))
  const arrows = [...noted, ...sketch.arrows]

  function carriedBy(square: SquareName): string | undefined {
    if (dropped?.from === square) return shift(square, dropped.to, layout)
    if (drag?.from !== square) return undefined
    const { column, row } = cellOf(square, layout)
    return `${(drag.x - column - 0.5) * 100}% ${(drag.y - row - 0.5) * 100}%`
  }

  function drawSquare(square: SquareName): ReactNode {
    const piece = pieces.get(square)
    const { colour = 'white', role = '' } = piece ?? {}
    const neutral = neutrals.get(square)
    const isPickable = pickable.has(square)
    const isCarriable = neutral !== undefined && neutral === picks[0]?.role
    return (
      <Square
        key={square}
        square={square}
        piece={piece}
        name={`${sideName(description, colour).toLowerCase()} ${kindOf(description, role).name}`}
        {...artOf(description, { colour, role }, bottom)}
        neutral={neutral === undefined ? undefined : neutralKindOf(description, neutral)}
        placed={
          isPickable
            ? description.neutrals?.find((kind) => kind.role === picks[0]?.role)
            : undefined
        }
        struckBy={game.rolls.find(({ squares }) => squares.includes(square))?.text}
        isPickable={isPickable}
        showsRank={!nextSquare(square, LEFT, layout)}
        showsFile={!nextSquare(square, DOWN, layout)}
        markers={markers.get(square)}
        moveMarkers={moveMarkers.get(square)}
        ply={game.plies.length}
        carriedBy={carriedBy(square)}
        isSelected={square === selected}
        isTarget={isPickable || targets.has(square)}
        isPartner={
          selected !== null && castlingOn(game, { from: selected, to: square }) !== undefined
        }
        packCredits={packMoves?.[square]}
        isInvolved={refused?.squares.includes(square) ?? false}
        isUnderDrag={square === drag?.over}
        isLastMove={lastTurn.includes(square)}
        isPremove={premoved.includes(square)}
        isChecked={game.checkedSquares.includes(square)}
        isAttacked={game.attackedSquares.includes(square)}
        isMovable={isCarriable || origins.has(square)}
        hasCursor={square === keyboard.cursor}
      />
    )
  }

  return (
    <div
      className="board"
      data-bottom={bottom}
      data-plain={isPlain(description) || undefined}
      style={sizeStyle(layout)}
      {...sketch.handlers}
    >
      {description.appearance && (
        <LazyBoardLines appearance={description.appearance} layout={layout} />
      )}
      <div
        ref={grid}
        className={drag ? 'squares dragging' : 'squares'}
        role="grid"
        aria-label={`Chess board, from ${sideName(description, bottom).toLowerCase()}'s side`}
        {...pointer.handlers}
        {...keyboard.handlers}
      >
        {rows.map((squares, row) =>
          squares.some(Boolean) ? (
            <div
              className="board-row"
              role="row"
              key={bottom === 'white' ? layout.ranks - row : row + 1}
            >
              {squares.map((square, column) =>
                square ? drawSquare(square) : <div key={column} className="hole" aria-hidden />,
              )}
            </div>
          ) : (
            <div className="hole" key={`hole ${row}`} aria-hidden />
          ),
        )}
      </div>
      {arrows.length > 0 && <Arrows arrows={arrows} layout={layout} />}
      {choices && <PromotionPicker choices={choices} game={game} layout={layout} />}
    </div>
  )
}
