import { useState, type ReactNode } from 'react'
import './clocks.css'
import { useTimeControl, type TimeControl } from './time-control-store'

const MINUTE_MS = 60_000
const SECOND_MS = 1000

/** Minutes, and seconds added with each move. */
const USUAL = ['1+0', '3+2', '5+0', '5+3', '10+0', '15+10', '30+0', '90+30']

const spell = ({ initialMs, incrementMs }: TimeControl): string =>
  `${initialMs / MINUTE_MS}+${incrementMs / SECOND_MS}`

function parse(spelling: string): TimeControl {
  const [minutes = 0, seconds = 0] = spelling.split('+').map(Number)
  return { initialMs: minutes * MINUTE_MS, incrementMs: seconds * SECOND_MS }
}

const choose = (timeControl: TimeControl | null): void => useTimeControl.setState({ timeControl })

export function TimeControlPicker(): ReactNode {
  const { timeControl } = useTimeControl()
  const [wantsCustom, setWantsCustom] = useState(false)
  const isCustom = timeControl !== null && (wantsCustom || !USUAL.includes(spell(timeControl)))
  return (
    <div className="time-control">
      <select
        className="field"
        aria-label="Clock"
        value={isCustom ? 'custom' : timeControl ? spell(timeControl) : 'none'}
        onChange={({ currentTarget: { value } }) => {
          setWantsCustom(value === 'custom')
          if (value === 'custom') choose(timeControl ?? parse('10+0'))
          else choose(value === 'none' ? null : parse(value))
        }}
      >
        <option value="none">No clock</option>
        {USUAL.map((spelling) => (
          <option key={spelling} value={spelling}>
            {spelling.replace('+', ' min + ').concat(' s a move').replace(' + 0 s a move', '')}
          </option>
        ))}
        <option value="custom">Another clock…</option>
      </select>
      {isCustom && (
        <>
          <Duration
            label="Minutes"
            unitMs={MINUTE_MS}
            min={0.05}
            ms={timeControl.initialMs}
            onChange={(initialMs) => choose({ ...timeControl, initialMs })}
          />
          <Duration
            label="Seconds a move"
            unitMs={SECOND_MS}
            min={0}
            ms={timeControl.incrementMs}
            onChange={(incrementMs) => choose({ ...timeControl, incrementMs })}
          />
        </>
      )}
    </div>
  )
}

interface DurationProps {
  readonly label: string
  readonly unitMs: number
  readonly min: number
  readonly ms: number
  readonly onChange: (ms: number) => void
}

function Duration({ label, unitMs, min, ms, onChange }: DurationProps): ReactNode {
  return (
    <label className="status-detail">
      {label}
      <input
        className="field"
        type="number"
        required
        step="any"
        min={min}
        max={1440}
        defaultValue={ms / unitMs}
        onChange={({ currentTarget: input }) => {
          if (input.validity.valid) onChange(Math.round(input.valueAsNumber * unitMs))
        }}
        // What cannot be played gives way to the last value that could.
        onBlur={({ currentTarget: input }) => (input.value = String(ms / unitMs))}
      />
    </label>
  )
}
