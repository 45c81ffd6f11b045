import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './workspace.js'

// A tarball has no hooks, and one unpacked inside another repository must not touch that one's.
if (existsSync(join(ROOT, '.git')) && !process.env.CI) {
  const { status } = spawnSync('lefthook install', { cwd: ROOT, stdio: 'inherit', shell: true })
  if (status !== 0) console.warn('The pre-commit hook was not installed. Nothing else needs it.')
}
