import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { checkCase, checkGame, checkPerft } from './tables'

const data = new URL('../../../shared/data/', import.meta.url)
if (!existsSync(data)) {
  console.log('Conformance skipped: there is no ../shared/data beside the checkout.')
  process.exit(0)
}

const tally = { passed: 0, failed: 0 }

function run<Row>(table: string, check: (row: Row) => void): void {
  if (!table.includes(process.argv[2] ?? '')) return
  const lines = readFileSync(fileURLToPath(new URL(table, data)), 'utf8')
    .trim()
    .split('\n')
  const before = { ...tally }
  lines.forEach((line, i) => {
    const row = JSON.parse(line) as Row & { presets: string[] }
    if (row.presets.length > 0) return
    try {
      check(row)
      tally.passed++
    } catch (error) {
      tally.failed++
      console.log(`FAIL ${table}:${i + 1} [${row.presets.join()}] ${(error as Error).message}`)
    }
  })
  console.log(
    `${table}: ${tally.passed - before.passed} right, ${tally.failed - before.failed} wrong`,
  )
}

run('presets/cases.jsonl', checkCase)
run('presets/games.jsonl', checkGame)
run('presets/perft.jsonl', checkPerft)
run('public/perft.jsonl', checkPerft)

console.log(`${tally.passed} passed, ${tally.failed} failed`)
process.exitCode = tally.failed > 0 ? 1 : 0
