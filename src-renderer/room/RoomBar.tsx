import { useEffect, useState, type ReactNode } from 'react'
import type { RoomView } from '../../src-main/core/view'
import { send } from '../shell/core-store'
import { inInputOrder } from '../shell/input-queue'
import { leavingRoom } from './leave-guard'
import './room.css'

const STATUS_TEXTS: Record<RoomView['status'], string> = {
  connecting: 'Connecting…',
  waiting: 'Waiting for your friend…',
  playing: 'Connected',
  'opponent-away': 'Opponent offline',
  offline: 'Reconnecting…',
}

/** Which room this is, how its connection stands, and the way out. */
export function RoomBar({ room }: { readonly room: RoomView }): ReactNode {
  const { code, status, deadline, hash } = room
  return (
    <section
      className="room-bar"
      aria-label="Room"
      data-testid="room"
      data-status={status}
      data-hash={hash}
    >
      <span className="room-light" />
      <p>
        <strong role="status">{STATUS_TEXTS[status]}</strong>{' '}
        <span className="room-detail">
          {deadline === null ? `Room ${code}` : <Countdown key={deadline} deadline={deadline} />}
        </span>
        {deadline !== null && (
          <span className="room-detail">Wait, or leave: the game is kept.</span>
        )}
      </p>
      <button
        className="button"
        data-action="leave-room"
        onClick={() => inInputOrder(() => leavingRoom(() => send({ type: 'leave-room' })))}
      >
        Leave
      </button>
    </section>
  )
}

function Countdown({ deadline }: { readonly deadline: number }): ReactNode {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 250)
    return () => clearInterval(ticking)
  }, [])
  return (
    <span role="timer" data-testid="countdown">
      Room closes in {Math.max(0, Math.ceil((deadline - now) / 1000))}&nbsp;s
    </span>
  )
}
