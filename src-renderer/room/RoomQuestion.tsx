import type { ReactNode } from 'react'
import type { GameView, RoomView } from '../../src-main/core/api/view'
import { hasBegun, isAttended } from '../bridge/room-phase'
import { IntentButton } from './IntentButton'
import { RoomAbsence } from './RoomAbsence'
import { RoomOffer } from './RoomOffer'

interface RoomQuestionProps {
  readonly room: RoomView
  readonly game: GameView
}

/** The one thing, if any, that the room asks of this player. */
export function RoomQuestion({ room, game }: RoomQuestionProps): ReactNode {
  const { offer, canFreeSeat } = room
  if (offer && (isAttended(room) || offer.isAccepted))
    return <RoomOffer offer={offer} room={room} game={game} />
  // A link is often opened first by its own host, or in the browser inside a chat app.
  if (canFreeSeat) {
    return (
      <div key="unused" className="room-question">
        <p>Whoever joined has gone without making a move.</p>
        <IntentButton action="free-seat" intent={{ type: 'free-seat' }}>
          Free the seat
        </IntentButton>
      </div>
    )
  }
  return hasBegun(room) && !isAttended(room) && <RoomAbsence key={room.status} room={room} />
}
