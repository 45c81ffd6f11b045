import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { filesForGuest, filesForPlayer, WEB_FOLDER } from './first-load.js'

const BUDGET_KB = 200

const VISITS = [
  { who: 'A player', files: filesForPlayer() },
  { who: 'A guest who opens an invitation', files: filesForGuest() },
]

for (const { who, files } of VISITS) {
  const sizes = files.map((file) => gzipSync(readFileSync(join(WEB_FOLDER, file))).length)
  const kb = sizes.reduce((sum, size) => sum + size) / 1000
  console.log(`${who} loads ${kb.toFixed(1)} of ${BUDGET_KB} KB gzipped before the first move.`)
  if (kb >= BUDGET_KB) process.exitCode = 1
}
