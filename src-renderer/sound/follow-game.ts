import type { AppView } from '../../src-main/core/api/view'
import { useBoard } from '../board/board-store'
import { useCore } from '../bridge/core-store'
import { preferences } from '../bridge/preferences'
import { LOW_TIME_MS } from '../clocks/clock-text'
import { cuesFor } from './cues'
import { openAudio, play, wake, type Sound } from './synth'

let lowTimeTimer: number | undefined

function sound(cue: Sound): void {
  if (!preferences()?.sound) return
  // The move is drawn first. A hidden page draws nothing, and needs the sound all the more.
  if (document.hidden) void play(cue)
  else requestAnimationFrame(() => setTimeout(() => void play(cue)))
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
  // Opening the audio device takes some frames, so that comes before the first move and not at start-up.
  for (const type of ['mousemove', 'keydown'])
    window.addEventListener(type, () => preferences()?.sound && openAudio(), { once: true })
  // Safari lets sound begin only inside a tap.
  window.addEventListener('touchend', () => preferences()?.sound && void wake(), { once: true })
}
