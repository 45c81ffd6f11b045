import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { ROOT } from './workspace.js'

/** A guest's phone downloads the build from the invite link. Lazy chunks count too. */
const BUDGET_BYTES = 200_000

const folder = join(ROOT, 'out/web')
const sizes = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.[cm]?js$/.test(name))
  .map((name) => gzipSync(readFileSync(join(folder, name))).length)
const total = sizes.reduce((sum, size) => sum + size, 0)

console.log(`Scripts in out/web: ${total / 1000} KB gzipped, of ${BUDGET_BYTES / 1000} KB allowed.`)
if (sizes.length === 0 || total >= BUDGET_BYTES) process.exitCode = 1
