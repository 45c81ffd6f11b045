import type { Move } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { inInputOrder } from '../bridge/input-queue'
import { kindOf, pointsFor } from '../pieces/kinds'
import { artOf } from '../pieces/piece-props'
import { PieceArt } from '../pieces/PieceArt'
import { useBorrowedFocus } from '../ui/use-borrowed-focus'
import { cancelMove, playMove } from './board-store'
import { cellOf, sizeStyle, type Layout } from './geometry'
import { pickerGrid } from './promotion-layout'

const STAY = 'Do not promote'

interface PromotionPickerProps {
  readonly choices: readonly Move[]
  readonly game: GameView
  readonly layout: Layout
}

/** The strongest lies under the pointer. A knight, the usual second thought, is next, and staying is last. */
function inOrder(choices: readonly Move[], game: GameView): Move[] {
  const worth = ({ promotion }: Move): number => (promotion ? pointsFor(game, promotion) : -1)
  const isKnight = ({ promotion }: Move): number =>
    Number(promotion !== null && kindOf(game.description, promotion).look === 'knight')
  const sorted = choices.toSorted((a, b) => worth(b) - worth(a))
  return [...sorted.slice(0, 1), ...sorted.slice(1).sort((a, b) => isKnight(b) - isKnight(a))]
}

export function PromotionPicker({ choices, game, layout }: PromotionPickerProps): ReactNode {
  const focus = useBorrowedFocus(cancelMove)
  const grid = pickerGrid(choices.length, cellOf(choices[0]?.to ?? '', layout), layout)
  const opensLeft = (grid.cells[0]?.column ?? 0) >= grid.files / 2
  return (
    <div
      className="promotion"
      role="dialog"
      aria-label="Promote to"
      style={sizeStyle(grid)}
      onPointerDown={({ target, currentTarget }) => target === currentTarget && cancelMove()}
      {...focus}
    >
      {inOrder(choices, game).map((move, place) => {
        const { column = 0, row = 0 } = grid.cells[place] ?? {}
        const { role, name } = kindOf(game.description, move.promotion ?? move.role)
        return (
          <button
            key={move.uci}
            style={{ gridColumn: column + 1, gridRow: row + 1 }}
            aria-label={move.promotion ? name : STAY}
            data-promotion={role}
            data-guide={`${game.turn}-${role}`}
            onClick={() => inInputOrder(() => playMove(move))}
          >
            <PieceArt {...artOf(game.description, { colour: game.turn, role }, layout.bottom)} />
            {!move.promotion && <span className={opensLeft ? 'stay left' : 'stay'}>{STAY}</span>}
          </button>
        )
      })}
    </div>
  )
}
