import type { Colour, Description, Role } from '@paratype/chess'
import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import type { GameView } from '../../src-main/core/api/view'
import { useCore } from '../bridge/core-store'
import { premoverIn } from '../bridge/room-phase'
import { sideName } from '../pieces/colours'
import { kindOf } from '../pieces/kinds'
import { artOf } from '../pieces/piece-props'
import { PieceArt } from '../pieces/PieceArt'
import { useBoard } from './board-store'
import './pocket.css'
import { pocketSlot } from './routes'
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
  const mayDrop =
    isPremover || (game.turn === colour && game.legalMoves.some(({ isPick }) => !isPick))
  const faces = game.rolls.flatMap(({ roles }) => roles)
  const rolled = faces.filter((face) =>
    game.legalMoves.some(({ from, role }) => !from && role === face),
  )
  const places = game.description.pocketRoles ?? []
  const isSparse = game.description.hasReserves ?? places.length > MOST_SLOTS
  const kept = isSparse ? places.filter((role) => held.includes(role)) : places
  return (
    <div
      className="pocket"
      data-many={places.length > FEW_SLOTS || undefined}
      role="group"
      aria-label={`${sideName(game.description, colour).toLowerCase()}'s pocket`}
    >
      {[...new Set([...kept, ...held])].map((role) => (
        <Slot
          key={role}
          colour={colour}
          role={role}
          description={game.description}
          count={held.filter((one) => one === role).length}
          mayDrop={mayDrop}
          isRolled={game.turn === colour && rolled.includes(role)}
        />
      ))}
    </div>
  )
}

interface SlotProps {
  readonly colour: Colour
  readonly role: Role
  readonly description: Description
  readonly count: number
  readonly mayDrop: boolean
  /** The dice let it be dropped. */
  readonly isRolled: boolean
}

function Slot({ colour, role, description, count, mayDrop, isRolled }: SlotProps): ReactNode {
  const bottom = useBoard((board) => board.bottom)
  const art = artOf(description, { colour, role }, bottom)
  const isSelected = useBoard(({ selected }) => mayDrop && selected === pocketSlot(role))
  const { carried, handlers } = usePocketMoves(role)
  return (
    <button
      className="pocket-slot"
      data-pocket={`${colour}-${role}`}
      data-guide={`${colour}-${role}`}
      data-count={count}
      data-rolled={isRolled || undefined}
      aria-label={`${kindOf(description, role).name}, ${count} in hand`}
      aria-pressed={isSelected}
      disabled={!mayDrop || count === 0}
      {...handlers}
    >
      <PieceArt {...art} />
      {count > 0 && <span className="pocket-count">{count}</span>}
      {carried &&
        createPortal(
          <div className="pocket-carried" style={carried}>
            <PieceArt {...art} />
          </div>,
          document.body,
        )}
    </button>
  )
}
