import { InvalidArgumentError, type Command } from 'commander'
import { GameFileError, paceOf, perft, variationsIn, type Game } from '../src'
import { defaultTags, gamesIn, positionOf, withPositionFlags, type PositionFlags } from './inputs'
import { rulesOf } from './rule-flags'
import { Refused, type Terminal } from './terminal'

/** The first four fields, without what only some variants have. */
const plainFen = (game: Game): string =>
  game
    .fen()
    .replace(/\[.*\]|~/g, '')
    .split(' ', 4)
    .join(' ')

function resultText(game: Game): string {
  const result = game.result()
  if (result === null) return 'unfinished'
  const { winner, reason } = result
  const side = winner && (game.description().appearance?.sides?.[winner] ?? winner)
  return `${side ? `${side} wins` : 'drawn'} (${reason})`
}

async function replay(
  terminal: Terminal,
  path: string,
  { json, ...flags }: PositionFlags,
): Promise<void> {
  const rules = await rulesOf(flags)
  const defaults = defaultTags(flags, rules)
  let index = 0
  let failures = 0
  const fail = (error: string): void => {
    failures++
    if (json) terminal.out(JSON.stringify({ index, error }))
    else terminal.error(error)
  }
  try {
    for await (const listed of gamesIn(path, defaults, rules.packs)) {
      try {
        const { game, record, notices } = listed.open()
        const tags = { ...record.tags, ...listed.tags }
        const plies = record.moves.length
        const variations = variationsIn(record.moves).length
        const annotated =
          variations > 0 ? `; ${variations} variation${variations > 1 ? 's' : ''}` : ''
        const summary = `${tags['White'] ?? '?'} - ${tags['Black'] ?? '?'}, ${plies} plies, ${resultText(game)}${annotated}`
        const extras = {
          ...(variations > 0 && { variations }),
          ...(notices.length > 0 && { notices }),
        }
        if (json)
          terminal.out(JSON.stringify({ index, tags, plies, finalFen: plainFen(game), ...extras }))
        else terminal.out(`${index + 1}. ${summary}`, `   ${game.fen()}`)
        for (const notice of notices) terminal.error(`Note on game ${index + 1}: ${notice}`)
      } catch (error) {
        fail((error as Error).message)
      }
      index++
    }
  } catch (error) {
    if (!(error instanceof GameFileError)) throw error
    fail(error.message)
  }
  if (failures > 0) throw new Refused()
}

function parseDepth(text: string): number {
  if (/^\d$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number from 0 to 9.')
}

export function addGameCommands(program: Command, terminal: Terminal): void {
  withPositionFlags(program.command('replay'))
    .description(
      'replay every game of a file; --variant, --rules, --fen and --seed apply to games that name none',
    )
    .argument('[file]', 'PGN, FEN, EPD or an exported game; - for standard input', '-')
    .option('--json', 'one line per game: { index, tags, plies, finalFen } or { index, error }')
    .action((path: string, flags: PositionFlags) => replay(terminal, path, flags))

  withPositionFlags(program.command('moves'))
    .description('list the legal moves, as UCI and SAN')
    .argument('[moves...]', 'moves to play first')
    .option('--json', 'print JSON')
    .action(async (moves: string[], flags: PositionFlags) => {
      const game = await positionOf(terminal, flags, moves)
      const keepPace = paceOf(game)
      const listed = game.legalMoves().map(({ uci }) => {
        keepPace()
        const { san } = game.play(uci)
        game.undo()
        return { uci, san }
      })
      const width = listed.reduce((most, { uci }) => Math.max(most, uci.length + 1), 6)
      if (flags.json) terminal.out(JSON.stringify(listed))
      else if (listed.length === 0) terminal.error(`No moves: ${resultText(game)}.`)
      else for (const { uci, san } of listed) terminal.out(`${uci.padEnd(width)}${san}`)
    })

  withPositionFlags(program.command('explain'))
    .description('say why the last of some moves is legal or not')
    .argument('<moves...>', 'any moves to play first, and then the one to explain')
    .option('--json', 'print { legal, reasons }')
    .action(async (moves: string[], flags: PositionFlags) => {
      const explanation = (await positionOf(terminal, flags, moves.slice(0, -1))).explain(
        moves.at(-1) ?? '',
      )
      if (flags.json) return terminal.out(JSON.stringify(explanation))
      terminal.out(explanation.legal ? 'Legal.' : 'Illegal.')
      for (const { text, rule } of explanation.reasons) terminal.out(`${text} [${rule}]`)
    })

  withPositionFlags(program.command('perft'))
    .description('count the move sequences of a given length')
    .argument('<depth>', 'in plies', parseDepth)
    .argument('[moves...]', 'moves to play first')
    .action(async (depth: number, moves: string[], flags: PositionFlags) => {
      terminal.out(String(perft(await positionOf(terminal, flags, moves), depth)))
    })
}
