import { useEffect, type ReactNode } from 'react'
import { useCore } from '../bridge/core-store'
import { runCommand } from '../bridge/run-command'
import { Icon } from '../ui/Icon'
import { isTakenByForm } from '../ui/keys'
import { lineAlong } from './places'
import { returnToPresent, travelAcross, travelBy, travelTo, useTravel } from './travel-store'

const STEPS = [
  { key: 'Home', go: () => travelTo(0), label: 'Start of the game', icon: 'M7 6v12M17 6l-6 6 6 6' },
  { key: 'ArrowLeft', go: () => travelBy(-1), label: 'Previous move', icon: 'm15 6-6 6 6 6' },
  { key: 'ArrowRight', go: () => travelBy(1), label: 'Next move', icon: 'm9 6 6 6-6 6' },
  { key: 'End', go: returnToPresent, label: 'Latest move', icon: 'M17 6v12M7 6l6 6-6 6' },
]

const ACROSS: Readonly<Record<string, 1 | -1>> = { ArrowDown: 1, ArrowUp: -1 }

const DISPUTE = 'Is the last move or the result wrong?'
const DISPUTE_ICON = 'M4 4.5h16v12H10l-4 4v-4H4zM12 7.5V11m0 2.5v.1'

function travelByKey(event: KeyboardEvent): void {
  const step = STEPS.find(({ key }) => key === event.key)
  // The board or an open question may already have used the arrow key.
  const isTaken = event.defaultPrevented || event.altKey || event.metaKey || isTakenByForm(event)
  if (isTaken) return
  const across = ACROSS[event.key]
  step?.go()
  if (step || (across && travelAcross(across))) event.preventDefault()
}

export function Timeline({ plyCount }: { readonly plyCount: number }): ReactNode {
  const wanted = useTravel((travel) => travel.wanted)
  const { ply = plyCount, forks = [] } = wanted ?? {}
  const length = useCore(({ view }) => (view ? lineAlong(view.game, forks).length : 0))
  const isAtEnd = [ply === 0, ply === 0, ply >= length, !wanted]
  useEffect(() => {
    window.addEventListener('keydown', travelByKey)
    return () => window.removeEventListener('keydown', travelByKey)
  }, [])
  const buttons = STEPS.map(({ go, label, icon }, i) => (
    <button
      key={label}
      className="control"
      aria-label={label}
      title={label}
      disabled={isAtEnd[i]}
      onClick={go}
    >
      <Icon path={icon} />
    </button>
  ))
  return (
    <div className="timeline">
      {buttons.slice(0, 2)}
      <input
        type="range"
        aria-label="Timeline"
        max={plyCount}
        disabled={plyCount === 0}
        value={forks[0]?.ply ?? ply}
        onChange={({ currentTarget }) => travelTo(currentTarget.valueAsNumber)}
      />
      {buttons.slice(2)}
      <button
        className="control dispute"
        data-action="dispute-ruling"
        aria-label={DISPUTE}
        title={DISPUTE}
        onClick={() => runCommand('dispute-ruling')}
      >
        <Icon path={DISPUTE_ICON} />
      </button>
    </div>
  )
}
