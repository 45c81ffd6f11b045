import type { ReactNode } from 'react'
import type { AppView } from '../../src-main/core/api/view'
import { hasBegun } from '../bridge/room-phase'
import { NameField, RoomBar, RoomTerms } from '../room/later-room'
import { bringIntoSight } from './bring-into-sight'
import { HostCard } from './HostCard'
import { Invitation } from './Invitation'
import { JoinCard } from './JoinCard'
import { useLobby } from './lobby-store'
import './lobby.css'
import { RelayCard } from './RelayCard'

export function LobbyScreen({ view }: { readonly view: AppView }): ReactNode {
  const { game, room, lobby } = view
  const error =
    useLobby(({ refusal }) => refusal) ?? lobby.error ?? (hasBegun(room) ? null : room?.problem)
  const invites = room?.role === 'host' && room.status !== 'playing' && room.status !== 'deserted'
  const asked = useLobby((state) => state.asked)
  const hasCards = room?.status !== 'waiting'
  // It follows the card that was pressed, which so stays where it is.
  const isOfCard = hasCards && ['create-room', 'join-room', 'set-relay'].includes(asked ?? '')
  const alert = error && (
    <p
      key={error}
      ref={bringIntoSight}
      className="callout problem"
      role="alert"
      data-testid="lobby-error"
    >
      {error}
    </p>
  )
  return (
    <main className="lobby-screen">
      <div className="lobby">
        {room && hasBegun(room) && (
          <div className="lobby-room">
            <RoomBar room={room} game={game} />
            <RoomTerms view={view} room={room} />
          </div>
        )}
        {invites && (
          <Invitation room={room} game={game} isOnLan={lobby.canHostOnLan && !lobby.relay} />
        )}
        {!isOfCard && alert}
        {hasCards && (
          <>
            <NameField />
            <HostCard view={view} />
            {asked === 'create-room' && alert}
            <JoinCard arrival={lobby.arrival} />
            {asked === 'join-room' && alert}
            <RelayCard lobby={lobby} />
            {asked === 'set-relay' && alert}
          </>
        )}
      </div>
    </main>
  )
}
