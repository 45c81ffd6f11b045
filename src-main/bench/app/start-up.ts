import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import electron from 'electron'
import { ROOT_FLAGS } from '../../../scripts/find-electron.js'

export interface Subject {
  readonly folder: string
  readonly profile: string
}

const PROBE = join(import.meta.dirname, 'start-up-probe.cjs')

/**
 * From the spawn of Electron, with no debugger attached, to the frame that shows `move` accepted.
 * With no move, to the first frame.
 */
export async function startUpMs({ folder, profile }: Subject, move = ''): Promise<number> {
  const args = ['--require', PROBE, folder, `--user-data-dir=${profile}`, ...ROOT_FLAGS]
  const env = { ...process.env, BENCH_MOVE: move }
  const spawnedAt = performance.now()
  const child = spawn(electron, args, { env, stdio: ['ignore', 'pipe', 'ignore'], timeout: 60_000 })
  let elapsed: number | undefined
  child.stdout.on('data', (line) => {
    if (String(line).includes('on screen')) elapsed = performance.now() - spawnedAt
  })
  await once(child, 'close')
  if (elapsed === undefined) throw new Error(`${folder} never showed ${move || 'its page'}.`)
  return elapsed
}
