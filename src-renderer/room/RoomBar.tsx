import { useEffect, useState, type ReactNode } from 'react'
import type { GameView, RoomView } from '../../src-main/core/api/view'
import { pointsText, STATUS_TEXTS } from '../wording/room-text'
import './room.css'
import { RoomQuestion } from './RoomQuestion'

interface RoomBarProps {
  readonly room: RoomView
  readonly game: GameView
}

/** How the room stands. It keeps a place for offers, where no other control ever is. */
export function RoomBar({ room, game }: RoomBarProps): ReactNode {
  const { code, status, deadline, hash, problem, score } = room
  return (
    <section
      className="room-bar"
      aria-label="Room"
      data-testid="room"
      data-status={status}
      data-hash={hash}
    >
      <div className="room-state">
        <span className="room-light" />
        <p tabIndex={problem ? 0 : undefined}>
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
      </div>
      <RoomQuestion room={room} game={game} />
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
