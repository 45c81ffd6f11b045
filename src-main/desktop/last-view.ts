import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import type { AppView } from '../core/view'

const file = (): string => join(app.getPath('userData'), 'last-view.json')

/** A view is not a stored format: only the build that wrote one can draw it. */
const build = (): string =>
  `${app.getVersion()} ${statSync(join(import.meta.dirname, 'core-worker.js')).size}`

/** Keeps what the window showed as the app closed, unless time or an opponent could change it. */
export function keepLastView(view: AppView): void {
  if (view.room || view.clock || view.saveFailure) return
  // Revision 0 gives way to the core's first view.
  const kept: AppView = { ...view, revision: 0, notices: [], previousGameId: null }
  try {
    writeFileSync(file(), JSON.stringify({ build: build(), view: kept }))
  } catch {
    // The next start is only slower without it.
  }
}

/** The view to play on while the core loads. It is removed, so that a crash leaves no stale one. */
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
