import type { AppView } from '../../src-main/core/view'
import { useBoard } from '../board/board-store'
import { LOW_TIME_MS } from '../clocks/clock-text'
import { preferences } from '../settings/preferences'
import { useCore } from '../shell/core-store'
import { cuesFor } from './cues'
import { play, wake, type Sound } from './synth'

let lowTimeTimer: number | undefined

function sound(cue: Sound): void {
  // In a task of its own, so that the move is drawn first.
  if (preferences()?.sound) setTimeout(() => void play(cue))
}

function watchClock({ clock, room }: AppView): void {
  clearTimeout(lowTimeTimer)
  if (!clock?.running || (room && room.colour !== clock.running)) return
  const untilLow = clock.left[clock.running] - LOW_TIME_MS
  if (untilLow > 0) lowTimeTimer = window.setTimeout(() => sound('low-time'), untilLow)
}

export function soundTheGame(): void {
  useCore.subscribe(({ view }, { view: before }) => {
    if (!view || view === before) return
    watchClock(view)
    if (before) cuesFor(view, before).forEach(sound)
  })
  useBoard.subscribe(({ refused }, before) => {
    if (refused?.move && refused !== before.refused) sound('refused')
  })
  // Safari lets sound begin only inside a tap.
  if (!window.paratype.desktop)
    window.addEventListener('touchend', () => preferences()?.sound && void wake(), { once: true })
}
