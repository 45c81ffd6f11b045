import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { filesForGuest, filesForPlayer, WEB_FOLDER } from './first-load.js'

const BUDGET_KB = 200
/** A guest is over the budget: see docs/performance.md. This keeps the excess from growing. */
const GUEST_CEILING_KB = 230

const VISITS = [
  { who: 'A player', files: filesForPlayer(), limitKb: BUDGET_KB },
  { who: 'A guest who opens an invitation', files: filesForGuest(), limitKb: GUEST_CEILING_KB },
]

for (const { who, files, limitKb } of VISITS) {
  const sizes = files.map((file) => gzipSync(readFileSync(join(WEB_FOLDER, file))).length)
  const kb = sizes.reduce((sum, size) => sum + size) / 1000
  const excess = kb > BUDGET_KB ? `, ${(kb - BUDGET_KB).toFixed(1)} KB over the budget` : ''
  console.log(
    `${who} loads ${kb.toFixed(1)} KB gzipped before the first move${excess}.`,
    `The check fails at ${limitKb} KB.`,
  )
  if (kb >= limitKb) process.exitCode = 1
}
