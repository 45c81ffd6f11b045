import type { ReactNode } from 'react'
import type { Intent } from '../../src-main/core/intents'
import type { RoomView } from '../../src-main/core/view'
import { send } from '../shell/core-store'
import { inInputOrder } from '../shell/input-queue'

const OFFER_TEXTS = {
  draw: { sent: 'Draw offered.', received: 'Your opponent offers a draw' },
  takeback: { sent: 'Takeback requested.', received: 'Your opponent asks for a takeback' },
  rematch: { sent: 'Rematch offered.', received: 'Your opponent offers a rematch' },
}

interface RoomOfferProps {
  readonly room: RoomView
  readonly isOver: boolean
}

/** It never takes the focus: a key that was meant for the board must not accept a draw. */
export function RoomOffer({ room, isOver }: RoomOfferProps): ReactNode {
  const { offer, colour, status } = room
  const button = (action: string, label: string, intent: Intent, look = ''): ReactNode => (
    <button
      className={`button ${look}`}
      data-action={action}
      disabled={status !== 'playing'}
      onClick={() => inInputOrder(() => send(intent))}
    >
      {label}
    </button>
  )
  if (offer === null) {
    if (!isOver) return null
    return (
      <div className="status">
        {button('rematch', 'Rematch', { type: 'propose', kind: 'rematch' }, 'primary')}
      </div>
    )
  }
  const { sent, received } = OFFER_TEXTS[offer.kind]
  if (offer.by === colour) {
    return (
      <p className="status status-detail" role="status" data-testid="offer-sent">
        {sent} Waiting for an answer…
      </p>
    )
  }
  return (
    <div className="status offer" role="alert" data-testid="offer-received">
      <p className="status-headline">{received}</p>
      <div className="status-buttons">
        {button('accept-offer', 'Accept', { type: 'answer', accept: true }, 'primary')}
        {button('decline-offer', 'Decline', { type: 'answer', accept: false })}
      </div>
    </div>
  )
}
