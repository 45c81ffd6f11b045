import { useEffect, useState, type ReactNode } from 'react'
import type { RoomView } from '../../src-main/core/api/view'
import { send } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
import { pointsText, STATUS_TEXTS } from '../wording/room-text'
import { leavingForGood } from './leave-guard'
import './room.css'

/** Which room this is, how its connection stands, and the way out. */
export function RoomBar({ room }: { readonly room: RoomView }): ReactNode {
  const { code, status, deadline, hash, problem, score } = room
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
        {score && (
          <span className="room-detail" data-testid="score">
            You&nbsp;{pointsText(score.own)}, opponent&nbsp;{pointsText(score.theirs)}
          </span>
        )}
        {problem && (
          <span className="room-detail" data-testid="room-problem">
            {problem}
          </span>
        )}
      </p>
      <button
        className="button"
        data-action="leave-room"
        onClick={() => inInputOrder(() => leavingForGood(() => send({ type: 'leave-room' })))}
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
      Adjourned in {Math.max(0, Math.ceil((deadline - now) / 1000))}&nbsp;s
    </span>
  )
}
