import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import electron from 'electron'
import { ROOT_FLAGS } from '../../../scripts/find-electron.js'

export interface Subject {
  readonly folder: string
  readonly profile: string
  /** Matches once the window is of use. */
  readonly selector: string
}

const PROBE = join(import.meta.dirname, 'start-up-probe.cjs')

/** From the spawn of Electron, with no debugger attached, to the first frame that is of use. */
export async function startUpMs({ folder, profile, selector }: Subject): Promise<number> {
  const args = ['--require', PROBE, folder, `--user-data-dir=${profile}`, ...ROOT_FLAGS]
  const env = { ...process.env, BENCH_SELECTOR: selector }
  const spawnedAt = performance.now()
  const child = spawn(electron, args, { env, stdio: ['ignore', 'pipe', 'ignore'], timeout: 60_000 })
  let elapsed: number | undefined
  child.stdout.on('data', (line) => {
    if (String(line).includes('on screen')) elapsed = performance.now() - spawnedAt
  })
  await once(child, 'close')
  if (elapsed === undefined) throw new Error(`${folder} never showed ${selector}.`)
  return elapsed
}
