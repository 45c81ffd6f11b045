// Checks the tables in ../shared/data, spread over the processor's cores. An argument picks tables by name.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { checkEverydayFile, checkPublicGame } from './files'
import { checkCase, checkGame, checkPerft } from './tables'

const data = new URL('../../../shared/data/', import.meta.url)
const [filter = '', shard] = process.argv.slice(2)
const shards = Math.min(4, availableParallelism())

const tables = Object.entries({
  'presets/cases.jsonl': checkCase,
  'presets/games.jsonl': checkGame,
  'presets/perft.jsonl': checkPerft,
  'public/perft.jsonl': checkPerft,
  'public/expected.jsonl': (row) => checkPublicGame(row, new URL('public/', data)),
  'everyday-files/expected.jsonl': (row) =>
    checkEverydayFile(row, new URL('everyday-files/', data)),
}).filter(([table]) => table.includes(filter))

/** Whether each of this process's rows is right. */
function checkShard(table, check) {
  const lines = readFileSync(new URL(table, data), 'utf8').trim().split('\n')
  return lines.flatMap((line, i) => {
    if (i % shards !== Number(shard)) return []
    try {
      check(JSON.parse(line))
      return true
    } catch (error) {
      console.log(`FAIL ${table}:${i + 1} ${line.slice(0, 120)}\n  ${error.message}`)
      return false
    }
  })
}

async function runShard(number) {
  const child = fork(fileURLToPath(import.meta.url), [filter, String(number)])
  const died = once(child, 'close').then(() => Promise.reject(new Error('A check process died.')))
  const [verdicts] = await Promise.race([once(child, 'message'), died])
  return verdicts
}

if (!existsSync(data))
  console.log('Conformance skipped: there is no ../shared/data beside the checkout.')
else if (shard !== undefined) process.send(tables.map(([table, check]) => checkShard(table, check)))
else {
  const verdicts = await Promise.all(
    Array.from({ length: shards }, (_, number) => runShard(number)),
  )
  const count = (rows, wanted) => rows.flat(2).filter((right) => right === wanted).length
  tables.forEach(([table], i) => {
    const rows = verdicts.map((perTable) => perTable[i])
    console.log(`${table}: ${count(rows, true)} right, ${count(rows, false)} wrong`)
  })
  console.log(`${count(verdicts, true)} passed, ${count(verdicts, false)} failed`)
  process.exitCode = count(verdicts, false) > 0 ? 1 : 0
}
