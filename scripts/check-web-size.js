import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { ROOT } from './workspace.js'

/** Every browser loads these before it can make a move. A guest's also loads the rooms' chunk. */
const BUDGET_BYTES = 200_000

const folder = join(ROOT, 'out/web')
// The page names its entry and, as preloads, every chunk that the entry imports statically.
const scripts = readFileSync(join(folder, 'index.html'), 'utf8').match(/assets\/[^"]+\.js/g) ?? []
const sizes = [...new Set(scripts)].map((name) => gzipSync(readFileSync(join(folder, name))).length)
const total = sizes.reduce((sum, size) => sum + size, 0)

console.log(
  `Scripts before the first move: ${total / 1000} KB gzipped, of ${BUDGET_BYTES / 1000} KB allowed.`,
)
if (sizes.length === 0 || total >= BUDGET_BYTES) process.exitCode = 1
