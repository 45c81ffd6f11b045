import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Command } from 'commander'
import {
  chess960Fen,
  decodeText,
  Game,
  GameFileReader,
  MAX_RULES_FILE_BYTES,
  parseRulesFile,
  type DrawMode,
  type ListedGame,
} from '../src'
import { castlingNotices } from '../src/formats/fen-notices'
import { bareFen } from '../src/formats/pgn/position-line'
import { chunksOf, inputName, readInput, sizeOf, type Terminal } from './terminal'

export interface PositionFlags {
  readonly rules?: string
  readonly fen?: string
  readonly json?: boolean
}

export const withPositionFlags = (command: Command): Command =>
  command
    .option('--rules <ids>', 'preset IDs and .json files of rules, separated by commas')
    .option('--fen <fen>', 'the position, or - for standard input; the default is the start')

export type Rules = ReturnType<typeof parseRulesFile>

export const rulesFile = async (path: string): Promise<Rules> =>
  parseRulesFile(await readInput(path, MAX_RULES_FILE_BYTES), inputName(path))

const isRulesFile = (name: string): boolean => /\.json$/i.test(name)

export async function rulesOf(flag = ''): Promise<Rules> {
  const names = flag
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean)
  const files = []
  for (const path of names.filter(isRulesFile)) {
    files.push(await rulesFile(path))
  }
  const packs = files.flatMap((file) => file.packs)
  const listed = [
    ...files.flatMap((file) => file.presets),
    ...packs.flatMap((pack) => pack.requires),
  ]
  const startNumber = files.findLast((file) => 'startNumber' in file)?.startNumber
  const presets = [...names.filter((name) => !isRulesFile(name)), ...listed]
  return { presets, packs, ...(startNumber !== undefined && { startNumber }) }
}

const startOf = ({ startNumber }: Rules): string | undefined =>
  startNumber === undefined ? undefined : chess960Fen(startNumber)

export async function positionOf(
  terminal: Terminal,
  { rules, fen }: PositionFlags,
  moves: readonly string[],
  draws: DrawMode = 'claim',
): Promise<Game> {
  const chosen = await rulesOf(rules)
  const typed = fen === '-' ? decodeText(await readInput('-', 4096)) : fen
  const start = typed === undefined ? startOf(chosen) : bareFen(typed)
  const game = new Game({ ...chosen, fen: start, draws })
  for (const notice of castlingNotices(start, game)) terminal.error(`Note: ${notice}`)
  for (const move of moves) game.play(move)
  return game
}

export async function* gamesIn(
  path: string,
  defaults: Record<string, string> = {},
): AsyncGenerator<ListedGame> {
  const reader = new GameFileReader(inputName(path), defaults)
  reader.expect(await sizeOf(path))
  for await (const chunk of chunksOf(path)) reader.push(chunk)
  for (const { games } of reader.batches()) yield* games
}

/** The tags that give `--rules` and `--fen` to games that name none. */
export async function defaultTags({ rules, fen }: PositionFlags): Promise<Record<string, string>> {
  const chosen = await rulesOf(rules)
  const { presets, packs } = chosen
  const FEN = fen ?? startOf(chosen)
  return {
    ...(rules !== undefined && {
      ParatypePresets: presets.join(' '),
      ParatypePacks: JSON.stringify(packs),
    }),
    ...(FEN !== undefined && { FEN }),
  }
}

/** The files among some paths, with a folder standing for those in it that have these extensions. */
export async function filesAt(paths: readonly string[], extensions: RegExp): Promise<string[]> {
  const files: string[] = []
  for (const path of paths) {
    const entries = await readdir(path, { withFileTypes: true }).catch(() => null)
    const names = entries?.filter((entry) => !entry.isDirectory()).map(({ name }) => name)
    const wanted = names?.filter((name) => extensions.test(name) && !name.startsWith('.')).sort()
    for (const file of wanted?.map((name) => join(path, name)) ?? [path]) files.push(file)
  }
  return [...new Set(files)]
}
