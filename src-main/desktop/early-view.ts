// Views to play on while the core loads.
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import type { AppView } from '../core/api/view'
import { writeWholeUnsynced } from './whole-file'

const file = (): string => join(app.getPath('userData'), 'last-view.json')

/** A view is not a stored format: only the build that wrote one can draw it. */
const build = (): string =>
  `${app.getVersion()} ${statSync(join(import.meta.dirname, 'core-worker.js')).size}`

/** A view is written once play has paused this long, so that quick moves do not each write one. */
const QUIET_MS = 1000

let nextKeeping: NodeJS.Timeout | undefined

/** As the core will reopen it, with the clock paused. Revision 0 gives way to the core's first view. */
const provisional = ({ clock, ...view }: AppView): AppView => ({
  ...view,
  revision: 0,
  clock: clock && { ...clock, running: null, paused: clock.paused || clock.running !== null },
  lobby: { ...view.lobby, arrival: null, error: null },
  notices: [],
  previousGameId: null,
})

/** `null` removes it. */
function store(view: AppView | null): void {
  clearTimeout(nextKeeping)
  try {
    if (view === null) rmSync(file(), { force: true })
    else writeWholeUnsynced(file(), JSON.stringify({ build: build(), view: provisional(view) }))
  } catch {
    // The next start is only slower, or draws a view that the core soon puts right.
  }
}

/** Keeps what the window shows, unless an opponent could change it or the saves lag behind it. */
export const keepView = (view: AppView): void => store(view.room || view.saveFailure ? null : view)

/** Keeps it soon. Until then there is none, which is better after a crash than the one before. */
export function followView(view: AppView): void {
  store(null)
  nextKeeping = setTimeout(keepView, QUIET_MS, view)
}

export function lastView(): AppView | null {
  try {
    const kept = JSON.parse(readFileSync(file(), 'utf8')) as { build: string; view: AppView }
    return kept.build === build() ? kept.view : null
  } catch {
    return null
  }
}

/** In a profile that has no game yet, what the core is about to show. The build has asked it. */
export function firstView(id: string): AppView | null {
  if (existsSync(join(app.getPath('userData'), 'games'))) return null
  try {
    const view = JSON.parse(readFileSync(join(import.meta.dirname, 'first-view.json'), 'utf8'))
    return provisional({ ...view, game: { ...view.game, id } })
  } catch {
    return null
  }
}
