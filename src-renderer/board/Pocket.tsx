import type { Colour, Role } from '@paratype/chess'
import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import type { GameView } from '../../src-main/core/api/view'
import { useCore } from '../bridge/core-store'
import { premoverIn } from '../bridge/room-phase'
import { PieceArt } from '../pieces/PieceArt'
import { pocketSlot, useBoard } from './board-store'
import './pocket.css'
import { usePocketMoves } from './use-pocket-moves'

/** These keep their places when empty, so that the hand learns where to find each. */
const USUAL_ROLES: readonly Role[] = ['pawn', 'knight', 'bishop', 'rook', 'queen']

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
  return (
    <div className="pocket" role="group" aria-label={`${colour}'s pocket`}>
      {[...new Set([...USUAL_ROLES, ...held])].map((role) => (
        <Slot
          key={role}
          colour={colour}
          role={role}
          count={held.filter((one) => one === role).length}
          mayDrop={mayDrop}
        />
      ))}
    </div>
  )
}

interface SlotProps {
  readonly colour: Colour
  readonly role: Role
  readonly count: number
  readonly mayDrop: boolean
}

function Slot({ colour, role, count, mayDrop }: SlotProps): ReactNode {
  const isSelected = useBoard(({ selected }) => mayDrop && selected === pocketSlot(role))
  const { carried, handlers } = usePocketMoves(role)
  return (
    <button
      className="pocket-slot"
      data-pocket={`${colour}-${role}`}
      data-count={count}
      aria-label={`${role}, ${count} in hand`}
      aria-pressed={isSelected}
      disabled={!mayDrop || count === 0}
      {...handlers}
    >
      <PieceArt colour={colour} look={role} />
      {count > 0 && <span className="pocket-count">{count}</span>}
      {carried &&
        createPortal(
          <div className="pocket-carried" style={carried}>
            <PieceArt colour={colour} look={role} />
          </div>,
          document.body,
        )}
    </button>
  )
}
