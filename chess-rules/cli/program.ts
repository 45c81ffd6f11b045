import { Command, CommanderError } from 'commander'
import { version } from '../package.json'
import { FenError, GameFileError, IllegalMoveError, RulesError } from '../src'
import { addCompareCommand } from './compare-command'
import { addGameCommands } from './game-commands'
import { addLabelCommand } from './label-command'
import { addProbeCommand } from './probe-command'
import { addRulesCommand } from './rules-command'
import {
  EXIT_REFUSED,
  EXIT_USAGE,
  linesOf,
  printable,
  Refused,
  UsageError,
  type Terminal,
} from './terminal'

/** Runs one command, and gives its exit status. */
export async function run(
  args: readonly string[],
  raw: Record<keyof Terminal, (line: string) => void>,
): Promise<number> {
  const terminal: Terminal = {
    out: (...lines) => lines.forEach((line) => raw.out(printable(line))),
    error: (...lines) => lines.forEach((line) => raw.error(printable(line))),
  }
  const program = new Command('paratype')
    .description('Chess and its variants, as Paratype Chess plays them.')
    .version(version)
    .addHelpText(
      'after',
      '\nExit status: 0 done, 1 the input was refused, 2 a wrong command or an unreadable file.',
    )
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.out(...linesOf(text)),
      writeErr: (text) => terminal.error(...linesOf(text)),
    })
  addGameCommands(program, terminal)
  addRulesCommand(program, terminal)
  addProbeCommand(program, terminal)
  addLabelCommand(program, terminal)
  addCompareCommand(program, terminal)
  try {
    await program.parseAsync(args, { from: 'user' })
    return 0
  } catch (error) {
    if (error instanceof Refused) return EXIT_REFUSED
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE
    if (
      ![UsageError, RulesError, FenError, IllegalMoveError, GameFileError].some(
        (known) => error instanceof known,
      )
    )
      throw error
    terminal.error((error as Error).message)
    return error instanceof UsageError ? EXIT_USAGE : EXIT_REFUSED
  }
}
