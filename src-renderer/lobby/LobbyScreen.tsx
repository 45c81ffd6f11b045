import type { ReactNode } from 'react'
import type { AppView } from '../../src-main/core/view'
import { hasBegun } from '../room/room-phase'
import { RoomBar } from '../room/RoomBar'
import { bringIntoSight } from './bring-into-sight'
import { HostCard } from './HostCard'
import { Invitation } from './Invitation'
import { JoinCard } from './JoinCard'
import { useLobby } from './lobby-store'
import './lobby.css'
import { RelayCard } from './RelayCard'

export function LobbyScreen({ view }: { readonly view: AppView }): ReactNode {
  const { game, room, lobby } = view
  const error = useLobby(({ refusal }) => refusal) ?? lobby.error
  return (
    <main className="lobby-screen">
      <div className="lobby">
        {error && (
          <p
            key={error}
            ref={bringIntoSight}
            className="callout problem"
            role="alert"
            data-testid="lobby-error"
          >
            {error}
          </p>
        )}
        {room?.status === 'waiting' ? (
          <Invitation room={room} game={game} isOnLan={lobby.canHostOnLan && !lobby.relay} />
        ) : (
          <>
            {room && hasBegun(room) && <RoomBar room={room} />}
            <HostCard game={game} room={room} />
            <JoinCard room={room} />
            <RelayCard lobby={lobby} />
          </>
        )}
      </div>
    </main>
  )
}
