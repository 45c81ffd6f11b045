import type { ReactNode } from 'react'
import { useCore } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
import { prefer } from '../bridge/preferences'
import { focusRegion } from '../ui/keep-focus'

/** The name that an opponent sees. It is kept for later rooms. */
export function NameField(): ReactNode {
  const name = useCore(({ view }) => view?.preferences.name ?? null)
  return (
    <label className="name-field">
      Your name
      <input
        key={name}
        className="field"
        data-testid="player-name-input"
        defaultValue={name ?? ''}
        placeholder="Optional"
        maxLength={200}
        autoComplete="nickname"
        enterKeyHint="done"
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          focusRegion(event.currentTarget.parentElement)
        }}
        onBlur={({ target }) => {
          const typed = target.value.trim() || null
          if (typed !== name) inInputOrder(() => prefer({ name: typed }))
        }}
      />
    </label>
  )
}
