import type { Move } from '@paratype/chess'
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { inInputOrder } from '../bridge/input-queue'
import { artOf } from '../pieces/piece-props'
import { PieceArt } from '../pieces/PieceArt'
import { focusBoard } from '../ui/keys'
import { useBorrowedFocus } from '../ui/use-borrowed-focus'
import { cancelMove, playMove } from './board-store'
import { isSecondTap, repeatsPress, wasTouched } from './double-press'
import { cellOf, locate, sizeStyle, type Layout } from './geometry'
import { questionAbout } from './move-question'
import { pickerGrid } from './promotion-layout'

interface PromotionPickerProps {
  readonly choices: readonly Move[]
  readonly game: GameView
  readonly layout: Layout
}

/** Asks which of the moves on one route is meant: what to promote to, to drop or to bring in. */
export function PromotionPicker({ choices, game, layout }: PromotionPickerProps): ReactNode {
  const focus = useBorrowedFocus(cancelMove)
  const { title, answers } = questionAbout(choices, game)
  // A premove is chosen on the other side's turn.
  const colour = game.pieces.find(({ square }) => square === choices[0]?.from)?.colour ?? game.turn
  const [isTouched] = useState(wasTouched)
  // What had the focus may be gone, as the button that promotes in place is.
  useEffect(
    () => () => void (!isTouched && document.activeElement === document.body && focusBoard()),
    [isTouched],
  )
  const [squarePx] = useState(() => document.querySelector('[data-square]')?.clientWidth)
  const target = cellOf(answers[0]?.move.to ?? '', layout)
  const grid = pickerGrid(choices.length, target, layout, { squarePx, isTouched })
  const opensLeft = (grid.cells[0]?.column ?? 0) >= grid.files / 2
  // A double click takes the queen, as in any chess program. A question that needs words must be seen.
  const mustBeRead = answers.some(({ caption }) => caption)
  const isMeant = (click: MouseEvent): boolean => !(mustBeRead && !isTouched && click.detail > 1)
  const dismiss = (event: MouseEvent): void => {
    const isRepeat = isTouched ? isSecondTap(event) : event.detail > 1
    if (event.target === event.currentTarget && !isRepeat) cancelMove()
  }
  return (
    <div
      className="promotion"
      role="dialog"
      aria-label={title}
      style={sizeStyle(grid)}
      // The second half of a double click on a choice lands on the square under it.
      onPointerDownCapture={(press) => repeatsPress(locate(press, layout).over ?? '', press)}
      onClick={dismiss}
      {...focus}
    >
      {answers.map(({ move, role, name, caption }, place) => {
        const { column = 0, row = 0 } = grid.cells[place] ?? {}
        return (
          <button
            key={move.uci}
            style={{ gridColumn: column + 1, gridRow: row + 1 }}
            aria-label={caption ?? name}
            data-promotion={role}
            data-guide={`${colour}-${role}`}
            onClick={(click) => isMeant(click) && inInputOrder(() => playMove(move))}
          >
            <PieceArt {...artOf(game.description, { colour, role }, layout.bottom)} />
            {/* Where the choices take two files, a caption in the first would cover the second. */}
            {caption && column === grid.cells.at(-1)?.column && (
              <span
                className={opensLeft ? 'caption left' : 'caption'}
                style={{ maxWidth: `${(opensLeft ? column : grid.files - 1 - column) * 100 - 8}%` }}
              >
                {caption}
              </span>
            )}
          </button>
        )
      })}
    </div>
  )
}
