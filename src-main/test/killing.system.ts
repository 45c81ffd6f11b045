import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { expect, it } from 'vitest'
import { Profile } from './profile'
import { seeded } from './rooms/players'

const KILLS = 200
const AT_ONCE = 2

/** Compiling the rules is most of a start, so each run begins from a snapshot that has them. */
async function buildPlayer(folder: string) {
  const bundle = async (name, alias = {}) => {
    const entryPoints = [fileURLToPath(new URL(`${name}.ts`, import.meta.url))]
    const outfile = join(folder, `${name}.cjs`)
    await build({
      entryPoints,
      outfile,
      alias,
      bundle: true,
      platform: 'node',
      mainFields: ['module', 'main'],
      tsconfig: 'tsconfig.json',
    })
    return outfile
  }
  const snapshot = ['--snapshot-blob', join(folder, 'rules.blob')]
  execFileSync(process.execPath, [
    '--no-warnings',
    ...snapshot,
    '--build-snapshot',
    await bundle('rules-snapshot'),
  ])
  const chess = join(folder, 'chess.cjs')
  writeFileSync(chess, 'module.exports = globalThis.compiledChess')
  return [
    ...snapshot,
    await bundle('endless-player', { '@paratype/chess': chess, '@paratype/chess/inspect': chess }),
  ]
}

async function killRepeatedly(args: string[], profile: Profile, seed: number) {
  const random = seeded(seed)
  const acknowledged = new Map<string, string[]>()
  for (let kill = 0; kill < KILLS / AT_ONCE; kill++) {
    const child = spawn(process.execPath, [...args, profile.folder], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const exited = once(child, 'exit')
    const reports = []
    for await (const line of createInterface(child.stdout)) {
      // From the first move on, the child spends nearly all its time saving.
      if (reports.push(JSON.parse(line)) === 2)
        setTimeout(() => child.kill('SIGKILL'), random.below(40))
    }
    expect(await exited).toEqual([null, 'SIGKILL'])
    const [opened] = reports
    const owed = acknowledged.get(opened.id) ?? []
    expect([opened.trouble, opened.moves.slice(0, owed.length)]).toEqual([[], owed])
    for (const { id, moves } of reports) acknowledged.set(id, moves)
  }
  for (const [id, moves] of acknowledged) {
    expect(
      profile
        .saveOf(id)
        .moves.slice(0, moves.length)
        .map(({ san }) => san),
    ).toEqual(moves)
  }
  return [...acknowledged.values()].flat().length
}

it(`loses no acknowledged move when it is killed ${KILLS} times while saving`, async () => {
  const args = await buildPlayer(new Profile().folder)
  const lanes = Array.from({ length: AT_ONCE }, (_, seed) =>
    killRepeatedly(args, new Profile(), seed),
  )
  for (const moves of await Promise.all(lanes)) expect(moves).toBeGreaterThan(KILLS / AT_ONCE)
}, 600_000)
