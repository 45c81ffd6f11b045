import type { Colour } from '@paratype/chess'
import { useEffect, useState, type ReactNode } from 'react'
import { useCore } from '../bridge/core-store'
import { useTravel } from '../history/travel-store'
import { sideName } from '../pieces/colours'
import { clockText, LOW_TIME_MS, tickOf } from './clock-text'
import './clocks.css'

interface ClockProps {
  readonly colour: Colour
  /** Shows the present even while the board is looking back. */
  readonly isLive?: boolean
}

/** Counts down between views, for show. Only the core can say that the time is up. */
export function Clock({ colour, isLive }: ClockProps): ReactNode {
  const { view, viewedAt } = useCore()
  const [now, setNow] = useState(() => performance.now())
  const clock = view?.clock
  const leftThen = useTravel(({ past }) => (isLive ? undefined : past?.moment.timeLeft?.[colour]))
  const isRunning = leftThen === undefined && clock?.running === colour
  const elapsed = isRunning ? Math.max(0, now - viewedAt) : 0
  const left = Math.max(0, (leftThen ?? clock?.left[colour] ?? 0) - elapsed)

  // It wakes only when a digit is due to change.
  useEffect(() => {
    if (!isRunning || left === 0) return
    const wait = Math.ceil(left % tickOf(left)) || tickOf(left)
    // After looking back, `now` is behind, and the digit is already due.
    const timer = setTimeout(
      () => setNow(performance.now()),
      Math.max(now, viewedAt) + wait + 1 - performance.now(),
    )
    return () => clearTimeout(timer)
  }, [isRunning, left, now, viewedAt])

  if (!clock) return null
  return (
    <span
      className="clock"
      role="timer"
      aria-label={`${sideName(view.game.description, colour)}'s clock`}
      data-testid={`clock-${colour}`}
      data-running={isRunning || undefined}
      data-low={left < LOW_TIME_MS || undefined}
    >
      {clockText(left)}
    </span>
  )
}
