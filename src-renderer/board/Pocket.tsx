import type { Colour, Kind } from '@paratype/chess'
import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import type { GameView } from '../../src-main/core/api/view'
import { useCore } from '../bridge/core-store'
import { premoverIn } from '../bridge/room-phase'
import { kindOf } from '../pieces/kinds'
import { PieceArt } from '../pieces/PieceArt'
import { pocketSlot, useBoard } from './board-store'
import './pocket.css'
import { usePocketMoves } from './use-pocket-moves'

/** More than this do not fit beside a name and a clock, and get a row of their own. */
const FEW_SLOTS = 5
/** Up to so many kinds keep their places when empty, so that the hand learns where to find each. */
const MOST_SLOTS = 12

export function Pocket({
  game,
  colour,
}: {
  readonly game: GameView
  readonly colour: Colour
}): ReactNode {
  const held = (game.pockets ?? [])
    .filter((piece) => piece.colour === colour)
    .map(({ role }) => role)
  const isPremover = useCore(({ view }) => view?.game === game && premoverIn(view) === colour)
  const mayDrop = isPremover || (game.turn === colour && game.legalMoves.length > 0)
  const places = game.description.pocketRoles ?? []
  const kept = places.length > MOST_SLOTS ? places.filter((role) => held.includes(role)) : places
  return (
    <div
      className="pocket"
      data-many={places.length > FEW_SLOTS || undefined}
      role="group"
      aria-label={`${colour}'s pocket`}
    >
      {[...new Set([...kept, ...held])].map((role) => (
        <Slot
          key={role}
          colour={colour}
          kind={kindOf(game.description, role)}
          count={held.filter((one) => one === role).length}
          mayDrop={mayDrop}
        />
      ))}
    </div>
  )
}

interface SlotProps {
  readonly colour: Colour
  readonly kind: Kind
  readonly count: number
  readonly mayDrop: boolean
}

function Slot({ colour, kind: { role, name, look }, count, mayDrop }: SlotProps): ReactNode {
  const isSelected = useBoard(({ selected }) => mayDrop && selected === pocketSlot(role))
  const { carried, handlers } = usePocketMoves(role)
  return (
    <button
      className="pocket-slot"
      data-pocket={`${colour}-${role}`}
      data-guide={`${colour}-${role}`}
      data-count={count}
      aria-label={`${name}, ${count} in hand`}
      aria-pressed={isSelected}
      disabled={!mayDrop || count === 0}
      {...handlers}
    >
      <PieceArt colour={colour} look={look} />
      {count > 0 && <span className="pocket-count">{count}</span>}
      {carried &&
        createPortal(
          <div className="pocket-carried" style={carried}>
            <PieceArt colour={colour} look={look} />
          </div>,
          document.body,
        )}
    </button>
  )
}
