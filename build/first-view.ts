import { on } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Plugin } from 'vite'

/** Asks the core that has just been built what a new profile shows, for the first start to draw. */
export const firstView = (): Plugin => ({
  name: 'first-view',
  async writeBundle({ dir = '' }) {
    const profile = mkdtempSync(join(tmpdir(), 'paratype-first-view-'))
    const workerData = { profile, firstGameId: 'first' }
    const core = new Worker(join(dir, 'core-worker.js'), { workerData, env: {} })
    try {
      core.postMessage({ id: 1, name: 'currentView' })
      for await (const [{ id, result, failure }] of on(core, 'message')) {
        if (failure) throw new Error(failure)
        if (id === 1) return writeFileSync(join(dir, 'first-view.json'), JSON.stringify(result))
      }
    } finally {
      await core.terminate()
      rmSync(profile, { recursive: true, force: true, maxRetries: 3 })
    }
  },
})
