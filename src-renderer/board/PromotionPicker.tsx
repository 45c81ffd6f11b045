import type { Move, Role } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { inInputOrder } from '../bridge/input-queue'
import { kindOf } from '../pieces/kinds'
import { PieceArt } from '../pieces/PieceArt'
import { useBorrowedFocus } from '../ui/use-borrowed-focus'
import { cancelMove, playMove } from './board-store'
import { cellOf, type Layout } from './geometry'

/** The likeliest choice lies under the pointer. */
const ORDER: readonly Role[] = ['queen', 'knight', 'rook', 'bishop', 'king', 'pawn']

const roleAfter = (move: Move): Role => move.promotion ?? move.role

interface PromotionPickerProps {
  readonly choices: readonly Move[]
  readonly game: GameView
  readonly layout: Layout
}

export function PromotionPicker({ choices, game, layout }: PromotionPickerProps): ReactNode {
  const focus = useBorrowedFocus(cancelMove)
  const sorted = choices.toSorted(
    (a, b) => ORDER.indexOf(roleAfter(a)) - ORDER.indexOf(roleAfter(b)),
  )
  return (
    <div
      className="promotion"
      role="dialog"
      aria-label="Promote to"
      onPointerDown={({ target, currentTarget }) => target === currentTarget && cancelMove()}
      {...focus}
    >
      {sorted.map((move, place) => {
        const { column, row } = cellOf(move.to, layout)
        const gridRow = 1 + (row < layout.ranks / 2 ? row + place : row - place)
        return (
          <button
            key={move.uci}
            style={{ gridColumn: column + 1, gridRow }}
            aria-label={roleAfter(move)}
            data-promotion={roleAfter(move)}
            onClick={() => inInputOrder(() => playMove(move))}
          >
            <PieceArt colour={game.turn} look={kindOf(game.description, roleAfter(move)).look} />
          </button>
        )
      })}
    </div>
  )
}
