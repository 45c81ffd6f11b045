import { spawn } from 'node:child_process'
import { announceFallback, findElectron, ROOT_FLAGS } from './find-electron.js'
import { ROOT } from './workspace.js'

/** A failure this soon after the launch means that no window came up. */
const STARTUP_MS = 10_000
const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM'])

/**
 * Starts the built game, in Electron if it can. An installed package has no other dependency.
 * @returns {Promise<void>}
 */
export async function launch() {
  const electron = findElectron()
  const obstacle = 'binary' in electron ? await runWindow(electron.binary) : electron.obstacle
  if (!obstacle) return
  announceFallback(obstacle)
  await import(new URL('../out/main/browser-fallback.js', import.meta.url).href)
}

/**
 * @param {string} binary
 * @returns {Promise<string | null>} What kept it from starting, or `null` once it has run.
 */
function runWindow(binary) {
  const launchedAt = performance.now()
  // Terminals inside Electron editors set this, and it would turn Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const flags = [...ROOT_FLAGS, ...process.argv.slice(2)]
  const child = spawn(binary, [ROOT, ...flags], {
    env,
    stdio: ['ignore', 'inherit', 'pipe'],
  })
  let complaints = ''
  child.stderr.on('data', (chunk) => (complaints = (complaints + chunk).slice(-8000)))
  const stop = () => child.kill()
  for (const signal of STOP_SIGNALS) process.on(signal, stop)

  return new Promise((resolve) => {
    child.on('error', (error) => resolve(error.message))
    child.on('close', (status, signal) => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop)
      if (status === 0 || child.killed) return resolve(null)
      if (performance.now() - launchedAt < STARTUP_MS) {
        return resolve(firstCause(complaints) ?? `it ended with ${signal ?? `status ${status}`}`)
      }
      console.error(complaints)
      process.exitCode = status ?? 1
      resolve(null)
    })
  })
}

/**
 * @param {string} complaints Chromium's standard error, most of which is harmless noise.
 * @returns {string | undefined}
 */
function firstCause(complaints) {
  const cause = complaints
    .split('\n')
    .find((line) => /shared libraries|FATAL|display|sandbox/i.test(line))
  return cause?.replace(/^\[.*?\] /, '').replace(/\.?\s*$/, '')
}
