// The scripts in this folder run before anything is installed: plain JavaScript, typed by JSDoc.
import { spawnSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

const APP_SOURCES = [
  'engine/src',
  'chess-rules/src',
  'relay/src',
  'relay/server',
  'src-main',
  'src-preload',
  'src-renderer',
  'build',
  'electron.vite.config.ts',
  'vite.web.config.ts',
  'package-lock.json',
]
const APP_OUTPUTS = [
  'out/main/index.js',
  'out/main/browser-fallback.js',
  'out/preload/index.cjs',
  'out/renderer/index.html',
  'out/web/index.html',
]

/** @returns {void} */
export function installIfStale() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return
  console.log('Installing dependencies…')
  const verb = changedAt('node_modules/.package-lock.json') === 0 ? 'ci' : 'install'
  npm(`${verb} --include=dev --no-audit --no-fund --loglevel=error`)
}

/** @returns {void} */
export function buildAppIfStale() {
  if (Math.min(...APP_OUTPUTS.map(changedAt)) >= Math.max(...APP_SOURCES.map(changedAt))) return
  // Not on standard output, where `npm pack` prints the tarball's name.
  console.error('Building Paratype Chess…')
  npm('run --silent build:app')
}

/**
 * Exits with npm's status if it fails: npm has already said why.
 * @param {string} command
 * @returns {void}
 */
export function npm(command) {
  // Through a shell, because on Windows npm is a batch file.
  const { status } = spawnSync(`npm ${command}`, { cwd: ROOT, stdio: 'inherit', shell: true })
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * @param {string} path
 * @returns {number} The latest change at or under the path, or 0 if it does not exist.
 */
function changedAt(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0
  const inside = readdirSync(join(ROOT, path)).map((name) => changedAt(join(path, name)))
  return Math.max(stats.mtimeMs, ...inside)
}
