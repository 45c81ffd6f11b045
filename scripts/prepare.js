// npm runs this after an install in a checkout, and also on its way to installing us from git.
import { spawnSync } from 'node:child_process'
import { existsSync, realpathSync } from 'node:fs'
import { join, sep } from 'node:path'
import { buildAppIfStale, ROOT } from './workspace.js'

const { CI, INIT_CWD = ROOT, _PACOTE_NO_PREPARE_: inNpmsOwnClone } = process.env
const isForDependant = inNpmsOwnClone || !(realpathSync(INIT_CWD) + sep).startsWith(ROOT)

// npm packs a git dependency without running `prepack`.
if (isForDependant) buildAppIfStale()
// A copy of the source inside another repository must not touch that one's hooks.
else if (existsSync(join(ROOT, '.git')) && !CI) installHooks()

/** @returns {void} */
function installHooks() {
  // Standard output is kept clear for `npm pack`, which prints the tarball's name there.
  const { status } = spawnSync('lefthook install', { cwd: ROOT, stdio: [0, 2, 2], shell: true })
  if (status !== 0) console.warn('The pre-commit hook was not installed. Nothing else needs it.')
}
