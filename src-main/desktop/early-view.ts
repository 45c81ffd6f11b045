// Views to play on while the core loads.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import type { AppView } from '../core/view'

const file = (): string => join(app.getPath('userData'), 'last-view.json')

/** A view is not a stored format: only the build that wrote one can draw it. */
const build = (): string =>
  `${app.getVersion()} ${statSync(join(import.meta.dirname, 'core-worker.js')).size}`

/** Revision 0 gives way to the core's first view. */
const provisional = (view: AppView): AppView => ({
  ...view,
  revision: 0,
  notices: [],
  previousGameId: null,
})

/** Keeps what the window showed as the app closed, unless time or an opponent could change it. */
export function keepLastView(view: AppView): void {
  if (view.room || view.clock || view.saveFailure) return
  try {
    writeFileSync(file(), JSON.stringify({ build: build(), view: provisional(view) }))
  } catch {
    // The next start is only slower without it.
  }
}

/** The view that the app closed with. It is removed, so that a crash leaves no stale one. */
export function takeLastView(): AppView | null {
  try {
    const text = readFileSync(file(), 'utf8')
    rmSync(file())
    const kept = JSON.parse(text) as { build: string; view: AppView }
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
