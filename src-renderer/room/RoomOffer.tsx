import type { ReactNode } from 'react'
import type { GameView, OfferView, RoomView } from '../../src-main/core/api/view'
import { plyText } from '../wording/ply-text'
import { opponentName } from '../wording/room-text'
import { IntentButton } from './IntentButton'

const OFFER_TEXTS = {
  draw: { sent: 'Draw offered.', received: 'offers a draw' },
  takeback: { sent: 'Takeback requested.', received: 'asks for a takeback' },
  rematch: { sent: 'Rematch offered.', received: 'offers a rematch' },
}

interface RoomOfferProps {
  readonly offer: OfferView
  readonly room: RoomView
  readonly game: GameView
}

/**
 * It never takes the focus: a key that was meant for the board must not accept a draw. Each state
 * has a key of its own, so that a button which had the focus does not turn into another.
 */
export function RoomOffer({ offer, room, game }: RoomOfferProps): ReactNode {
  const { kind, by, ply, isAccepted } = offer
  if (isAccepted) {
    return (
      <div key="accepted" className="room-question" role="status" data-testid="offer-accepted">
        <p>You have accepted the {kind}. Telling your opponent…</p>
      </div>
    )
  }
  if (by === room.colour) {
    return (
      <div key="sent" className="room-question" data-testid="offer-sent">
        <p role="status">{OFFER_TEXTS[kind].sent} Waiting for an answer…</p>
        <IntentButton action="withdraw-offer" intent={{ type: 'withdraw-offer' }}>
          Withdraw
        </IntentButton>
      </div>
    )
  }
  const undone = kind === 'takeback' ? game.plies.slice(ply).map(plyText) : []
  return (
    <div
      key={`${kind} ${ply}`}
      className="room-question offer"
      role="alert"
      data-testid="offer-received"
    >
      <p>
        <span className="offer-maker">{opponentName(game, room) ?? 'Your opponent'}</span>{' '}
        {OFFER_TEXTS[kind].received}
        {undone.length > 0 && ` of ${undone.join(', ')}`}
      </p>
      <IntentButton action="accept-offer" intent={{ type: 'answer', accept: true }} isPrimary>
        Accept
      </IntentButton>
      <IntentButton action="decline-offer" intent={{ type: 'answer', accept: false }}>
        Decline
      </IntentButton>
    </div>
  )
}
