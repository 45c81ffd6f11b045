import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { ROOT } from './workspace.js'

const DOWNLOAD_TIMEOUT_MS = 300_000

/** Chromium refuses to run as root with its sandbox on. Nobody else gets this flag. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** @returns {{ binary: string } | { obstacle: string }} */
export function findElectron() {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY)
    return { obstacle: 'there is no display' }

  if (!isElectronInstalled())
    return { obstacle: 'it is not installed ("npm install electron" adds it)' }

  // Apart from this process, because the package downloads its binary on first use and may hang.
  console.log('Looking for Electron (the first start downloads it)…')
  const lookup = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: ROOT,
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  })
  if (lookup.status !== 0) return { obstacle: 'its binary could not be downloaded' }
  const binary = lookup.stdout.trim().split('\n').at(-1) ?? ''
  if (!existsSync(binary)) return { obstacle: `there is no binary at ${binary}` }
  return { binary }
}

/** @returns {boolean} */
function isElectronInstalled() {
  try {
    return Boolean(createRequire(import.meta.url).resolve('electron'))
  } catch {
    return false
  }
}

/**
 * @param {string} obstacle
 * @returns {void}
 */
export function announceFallback(obstacle) {
  console.log(`Electron cannot run here: ${obstacle}.\nServing the browser build instead.`)
}
