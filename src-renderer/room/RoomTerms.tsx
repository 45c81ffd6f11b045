import type { ReactNode } from 'react'
import type { AppView, RoomView } from '../../src-main/core/api/view'
import { HowToPlay } from '../guide/HowToPlay'
import { sideName } from '../pieces/colours'
import { hasTurns } from '../turns/turn-parts'
import { controlText, opponentName } from '../wording/room-text'
import { differencesOf } from '../wording/rules-title'

interface RoomTermsProps {
  readonly view: AppView
  readonly room: RoomView
  readonly children?: ReactNode
}

/** Who is playing what: all that a guest needs to know before moving. */
export function RoomTerms({ view: { game, clock }, room, children }: RoomTermsProps): ReactNode {
  const name = opponentName(game, room)
  const invites = room.role === 'guest' && room.isFresh && room.score === null
  return (
    <section className="room-terms" aria-label="This room's game" data-testid="room-terms">
      <p className="status-headline">
        {invites && `${name ?? 'Your friend'} invites you. `}
        You play {sideName(game.description, room.colour)}
        {!invites && name && ` against ${name}`}.
      </p>
      <p className="status-detail">
        {differencesOf(game).length === 0 && 'Standard chess. '}
        {game.isSetUp && 'From a position that was set up. '}
        {clock ? `${controlText(clock.control, hasTurns(game) ? 'turn' : 'move')}.` : 'No clock.'}
        {room.clockWaits && ' The clocks start when you have both moved.'}
      </p>
      {differencesOf(game).map(({ id, name, description }) => (
        <p key={id} className="room-rule">
          <strong>{name}.</strong> {description}
        </p>
      ))}
      <HowToPlay game={game} />
      {children}
    </section>
  )
}
