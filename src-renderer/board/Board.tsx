import type { SquareName } from '@paratype/chess'
import { useMemo, useRef, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { useLateAnswer } from '../bridge/use-late-answer'
import { markersBySquare } from '../markers/Markers'
import { Arrows } from './Arrows'
import './board-colours.css'
import { originOf, useBoard } from './board-store'
import './board.css'
import { cellOf, rowsOfSquares, shift } from './geometry'
import { PromotionPicker } from './PromotionPicker'
import { Square } from './Square'
import { useKeyboardMoves } from './use-keyboard-moves'
import { usePieceSlides } from './use-piece-slides'
import { usePointerMoves } from './use-pointer-moves'
import { useSketch } from './use-sketch'

interface BoardProps {
  readonly game: GameView
  /** In UCI, or as it was typed. */
  readonly premove: string | null
}

/** The playable board. It knows no rule: what can move where is in the view. */
export function Board({ game, premove }: BoardProps): ReactNode {
  const { bottom, selected, choices, dropped, refused } = useBoard()
  const grid = useRef<HTMLDivElement>(null)
  const pointer = usePointerMoves(bottom)
  const keyboard = useKeyboardMoves(bottom)
  const sketch = useSketch(bottom, game.fen)
  usePieceSlides(grid, game.pieces)

  const markers = useMemo(() => markersBySquare(game.markers), [game.markers])
  const moveMarkers = useMemo(() => markersBySquare(game.lastMoveMarkers), [game.lastMoveMarkers])
  const drag = pointer.drag?.from === selected ? pointer.drag : null
  const pieces = new Map(game.pieces.map((piece) => [piece.square, piece]))
  const origins = new Set(game.legalMoves.map(({ from }) => from))
  const targets = new Set(
    game.legalMoves.filter((move) => originOf(move) === selected).map(({ to }) => to),
  )
  const mayNeedPack = selected && targets.size > 0 && game.rules.length > 0
  const packMoves = useLateAnswer(
    mayNeedPack ? { type: 'pack-moves', from: selected.replace('@', '') } : null,
    `${game.plies.length} ${game.fen}`,
  )?.answer

  function carriedBy(square: SquareName): string | undefined {
    if (dropped?.from === square) return shift(square, dropped.to, bottom)
    if (drag?.from !== square) return undefined
    const { column, row } = cellOf(square, bottom)
    return `${(drag.x - column - 0.5) * 100}% ${(drag.y - row - 0.5) * 100}%`
  }

  return (
    <div className="board" data-bottom={bottom} {...sketch.handlers}>
      <div
        ref={grid}
        className={drag ? 'squares dragging' : 'squares'}
        role="grid"
        aria-label={`Chess board, from ${bottom}'s side`}
        {...pointer.handlers}
        {...keyboard.handlers}
      >
        {rowsOfSquares(bottom).map((squares) => (
          <div className="board-row" role="row" key={squares[0]?.charAt(1)}>
            {squares.map((square) => (
              <Square
                key={square}
                square={square}
                piece={pieces.get(square)}
                markers={markers.get(square)}
                moveMarkers={moveMarkers.get(square)}
                ply={game.plies.length}
                carriedBy={carriedBy(square)}
                isSelected={square === selected}
                isTarget={targets.has(square)}
                packCredits={packMoves?.[square]}
                isInvolved={refused?.squares.includes(square) ?? false}
                isUnderDrag={square === drag?.over}
                isLastMove={square === game.lastMove?.from || square === game.lastMove?.to}
                isPremove={premove?.includes(square) ?? false}
                isChecked={game.checkedSquares.includes(square)}
                isMovable={origins.has(square)}
                hasCursor={square === keyboard.cursor}
              />
            ))}
          </div>
        ))}
      </div>
      {sketch.arrows.length > 0 && <Arrows arrows={sketch.arrows} bottom={bottom} />}
      {choices && <PromotionPicker choices={choices} colour={game.turn} bottom={bottom} />}
    </div>
  )
}
