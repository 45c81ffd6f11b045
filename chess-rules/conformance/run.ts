// Checks the tables in ../shared/data, spread over the processor's cores. An argument picks tables by name.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { annotatedFiles, checkAnnotations } from './annotations'
import { checkDuck, duckGames } from './duck'
import { exchangedGames, exchangeGame } from './exchange'
import { checkEverydayFile, checkPublicGame } from './files'
import { mixedGames, playMix } from './mixes'
import { playBesideReference } from './reference'
import {
  checkImported,
  checkRandom,
  importedGames,
  randomGames,
  referenceGames,
} from './reference-games'
import { checkCase, checkGame, checkPerft } from './tables'

const data = new URL('../../../shared/data/', import.meta.url)
const [filter = '', shard] = process.argv.slice(2)
const shards = Math.min(4, availableParallelism())

/** The tables that are made up here, and are no file: their rows, and the check of one. */
const MADE_UP = {
  'games beside Fairy-Stockfish': [referenceGames, playBesideReference],
  'the duck beside Fairy-Stockfish': [duckGames, checkDuck],
  'annotations beside chessops': [annotatedFiles, checkAnnotations],
  'PGN both ways': [() => exchangedGames(2, 200), exchangeGame],
  'presets on every variant': [() => mixedGames(2, 100), playMix],
  'its variants.ini': [importedGames, checkImported],
  'random sections': [randomGames, checkRandom],
}

const linesOf = (table) =>
  MADE_UP[table]?.[0]().map((row) => JSON.stringify(row)) ??
  readFileSync(new URL(table, data), 'utf8').trim().split('\n')

const tables = Object.entries({
  'presets/cases.jsonl': checkCase,
  'presets/games.jsonl': checkGame,
  'presets/perft.jsonl': checkPerft,
  'public/perft.jsonl': checkPerft,
  'public/expected.jsonl': (row) => checkPublicGame(row, new URL('public/', data)),
  'everyday-files/expected.jsonl': (row) =>
    checkEverydayFile(row, new URL('everyday-files/', data)),
  'more-everyday-files/expected.jsonl': (row) =>
    checkEverydayFile(row, new URL('more-everyday-files/', data)),
  ...Object.fromEntries(Object.entries(MADE_UP).map(([table, [, check]]) => [table, check])),
}).filter(([table]) => table.includes(filter))

/** Compiling rules costs more than most rows, so one process takes all the rows of a rule set. */
function rowsOfShard() {
  const rows = tables.flatMap(([table, check]) =>
    linesOf(table).map((line, i) => ({ table, check, line, number: i + 1 })),
  )
  const groups = new Map()
  for (const row of rows) {
    const { variant = [], presets = [] } = JSON.parse(row.line)
    const key = [variant, presets.toSorted()].flat().join() || `${row.table}:${row.number}`
    groups.set(key, [...(groups.get(key) ?? []), row])
  }
  return [...groups.values()].filter((_, i) => i % shards === Number(shard)).flat()
}

function verdictOn({ table, check, line, number }) {
  try {
    check(JSON.parse(line))
    return { table, right: true }
  } catch (error) {
    console.log(`FAIL ${table}:${number} ${line.slice(0, 120)}\n  ${error.message}`)
    return { table, right: false }
  }
}

async function runShard(number) {
  const child = fork(fileURLToPath(import.meta.url), [filter, String(number)])
  const died = once(child, 'close').then(() => Promise.reject(new Error('A check process died.')))
  const [verdicts] = await Promise.race([once(child, 'message'), died])
  return verdicts
}

if (!existsSync(data))
  console.log('Conformance skipped: there is no ../shared/data beside the checkout.')
else if (shard !== undefined) process.send(rowsOfShard().map(verdictOn))
else {
  const runs = Array.from({ length: shards }, (_, number) => runShard(number))
  const verdicts = (await Promise.all(runs)).flat()
  const count = (rows, wanted) => rows.filter(({ right }) => right === wanted).length
  for (const [table] of tables) {
    const rows = verdicts.filter((verdict) => verdict.table === table)
    console.log(`${table}: ${count(rows, true)} right, ${count(rows, false)} wrong`)
  }
  console.log(`${count(verdicts, true)} passed, ${count(verdicts, false)} failed`)
  process.exitCode = count(verdicts, false) > 0 ? 1 : 0
}
