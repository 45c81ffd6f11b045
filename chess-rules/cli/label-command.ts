import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { GameFileError, labelRuling, type Game, type Verdict } from '../src'
import { defaultTags, gamesIn, positionOf, withPositionFlags, type PositionFlags } from './inputs'
import { rulesOf } from './rule-flags'
import { linesOf, UsageError, type Terminal } from './terminal'

interface LabelFlags extends PositionFlags {
  readonly expect: 'legal' | 'illegal' | 'white' | 'black' | 'draw' | 'goes-on'
  readonly reason?: string
  readonly file?: string
  readonly game?: number
  readonly ply?: number
  readonly out: string
}

function parseCount(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number.')
}

async function recorded(path: string, flags: LabelFlags): Promise<Game> {
  const { game: wanted = 1, ply } = flags
  const rules = await rulesOf(flags)
  for await (const listed of gamesIn(path, defaultTags(flags, rules), rules.packs)) {
    if (listed.index + 1 !== wanted) continue
    const { game, record } = listed.open()
    if ((ply ?? 0) <= record.moves.length) return game.at(ply ?? record.moves.length)
    throw new GameFileError(`${path}, game ${wanted}: it has only ${record.moves.length} plies.`)
  }
  throw new GameFileError(`${path}: there is no game ${wanted}. The first is 1.`)
}

function verdictOf({ expect, reason }: LabelFlags, move: string | undefined): Verdict {
  if (expect === 'white' || expect === 'black' || expect === 'draw') {
    return { result: { winner: expect === 'draw' ? null : expect, ...(reason && { reason }) } }
  }
  if (reason !== undefined) throw new UsageError('--reason goes with a win or a draw.')
  if (expect === 'goes-on') return { result: null }
  if (move === undefined)
    throw new UsageError(`Name the move that should be ${expect}, as an argument such as e2e4.`)
  return { move, legal: expect === 'legal' }
}

/** Gives the path of a file with this text: a new one, or one that already has it. */
async function writeBeside(folder: string, name: string, text: string): Promise<string> {
  try {
    await mkdir(folder, { recursive: true })
    for (let copy = 1; ; copy++) {
      const path = join(folder, copy === 1 ? name : name.replace(/(?=\.json$)/, `-${copy}`))
      try {
        await writeFile(path, text, { flag: 'wx' })
        return path
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') {
          // A full disk may have taken half of it.
          await rm(path, { force: true })
          throw error
        }
        if ((await readFile(path, 'utf8').catch(() => null)) === text) return path
      }
    }
  } catch (cause) {
    throw new UsageError(`Cannot write to ${folder}: ${(cause as Error).message}.`, { cause })
  }
}

async function label(terminal: Terminal, moves: string[], flags: LabelFlags): Promise<void> {
  const { file, game: number, ply } = flags
  if (file === undefined && (number ?? ply) !== undefined) {
    throw new UsageError('--game and --ply need --file.')
  }
  const verdict = verdictOf(flags, moves.at(-1))
  const game = await (file === undefined
    ? positionOf(terminal, flags, [], 'automatic')
    : recorded(file, flags))
  for (const move of 'move' in verdict ? moves.slice(0, -1) : moves) game.play(move)
  const { name, text } = labelRuling(game, verdict)
  if (flags.out === '-') terminal.out(...linesOf(text))
  else terminal.out(await writeBeside(flags.out, name, text))
}

export function addLabelCommand(program: Command, terminal: Terminal): void {
  const expect = new Option('--expect <verdict>', 'of the last move, or of the game after it')
    .choices(['legal', 'illegal', 'white', 'black', 'draw', 'goes-on'])
    .makeOptionMandatory()
  withPositionFlags(program.command('label'))
    .description('save a position and the ruling you expected as an example, and print its path')
    .argument('[moves...]', 'the moves that lead there, and then the move to rule on')
    .addOption(expect)
    .option('--reason <reason>', 'why it should be won or drawn, such as checkmate')
    .option('--file <file>', 'start from a saved game or PGN')
    .option('--game <number>', 'which game of the file, from 1', parseCount)
    .option('--ply <count>', 'after how many of its half-moves; the default is all', parseCount)
    .option('--out <folder>', 'where to put it, or - to print it', '.')
    .action((moves: string[], flags: LabelFlags) => label(terminal, moves, flags))
}
