import { useEffect, type ReactNode } from 'react'
import { runCommand } from '../bridge/run-command'
import { Icon } from '../ui/Icon'
import { isTakenByForm } from '../ui/keys'
import { travelBy, travelTo, useTravel } from './travel-store'

const STEPS = [
  { key: 'Home', plies: -Infinity, label: 'Start of the game', icon: 'M7 6v12M17 6l-6 6 6 6' },
  { key: 'ArrowLeft', plies: -1, label: 'Previous move', icon: 'm15 6-6 6 6 6' },
  { key: 'ArrowRight', plies: 1, label: 'Next move', icon: 'm9 6 6 6-6 6' },
  { key: 'End', plies: Infinity, label: 'Latest move', icon: 'M17 6v12M7 6l6 6-6 6' },
]

const DISPUTE = 'Is the last move or the result wrong?'
const DISPUTE_ICON = 'M4 4.5h16v12H10l-4 4v-4H4zM12 7.5V11m0 2.5v.1'

function travelByKey(event: KeyboardEvent): void {
  const step = STEPS.find(({ key }) => key === event.key)
  // The board or an open question may already have used the arrow key.
  const isTaken = event.defaultPrevented || event.altKey || event.metaKey || isTakenByForm(event)
  if (!step || isTaken) return
  event.preventDefault()
  travelBy(step.plies)
}

export function Timeline({ plyCount }: { readonly plyCount: number }): ReactNode {
  const ply = useTravel(({ wanted }) => wanted ?? plyCount)
  useEffect(() => {
    window.addEventListener('keydown', travelByKey)
    return () => window.removeEventListener('keydown', travelByKey)
  }, [])
  const buttons = STEPS.map(({ plies, label, icon }) => (
    <button
      key={label}
      className="control"
      aria-label={label}
      title={label}
      disabled={ply === (plies < 0 ? 0 : plyCount)}
      onClick={() => travelBy(plies)}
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
        value={ply}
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
