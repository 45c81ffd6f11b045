import type { ReactNode } from 'react'
import type { AppView, RoomView } from '../../src-main/core/api/view'
import { showScreen } from '../bridge/screen-store'
import { Clock } from '../clocks/Clock'
import { opposite } from '../pieces/colours'
import { describeOutcome } from '../wording/outcome-text'
import { opponentName, STATUS_TEXTS } from '../wording/room-text'
import { differencesOf, rulesTitle } from '../wording/rules-title'
import { describeStep, describeTurn } from '../wording/turn-text'
import { RoomOffer } from './RoomOffer'

/** What must not be missed while another screen hides the board. */
export function RoomStrip({
  view,
  room,
}: {
  readonly view: AppView
  readonly room: RoomView
}): ReactNode {
  const { game, clock } = view
  const { status, colour } = room
  const step = describeStep(game, colour)
  return (
    <section
      className="room-strip"
      aria-label="Your game"
      data-testid="room-strip"
      data-status={status}
    >
      <button
        className="room-strip-game"
        data-action="back-to-game"
        title="Back to the game"
        onClick={() => showScreen('game')}
      >
        <span className="room-light" />
        <strong>{game.outcome ? describeOutcome(game.outcome, game) : describeTurn(view)}</strong>
        <span className="room-detail">
          {step && `${step} · `}
          {rulesTitle(differencesOf(game).map(({ name }) => name))}
        </span>
      </button>
      {clock && (
        <p className="room-strip-clocks">
          <span>You</span>
          <Clock colour={colour} isLive />
          <span>{opponentName(game, room) ?? 'Opponent'}</span>
          <Clock colour={opposite(colour)} isLive />
        </p>
      )}
      <div className="room-strip-offer">
        {room.offer ? (
          <RoomOffer offer={room.offer} room={room} game={game} />
        ) : (
          <p className="room-detail">
            {STATUS_TEXTS[status]} · Room {room.code}
          </p>
        )}
      </div>
    </section>
  )
}
