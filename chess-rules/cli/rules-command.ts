import type { Command } from 'commander'
import {
  conflicts,
  Game,
  makeRulesFile,
  presetPack,
  presets,
  RulesError,
  rulesetJson,
  trialPack,
  type Pack,
} from '../src'
import { RULES_BESIDE } from './example-folder'
import { rulesFile } from './inputs'
import { parseFloor, reportScore, type ScoreFlags } from './score-report'
import { linesOf, UsageError, type Terminal } from './terminal'

function list(terminal: Terminal, json: boolean): void {
  if (json) return terminal.out(...linesOf(JSON.stringify(presets, null, 2)))
  for (const { id, description, requires } of presets) {
    terminal.out(
      `${id.padEnd(27)}${description}${requires.map((other) => ` Needs ${other}.`).join('')}`,
    )
  }
}

function exported(ids: string[], expanded: boolean): string {
  const [only] = ids
  if (expanded || only === undefined) return JSON.stringify(rulesetJson(ids), null, 2)
  if (ids.length === 1) return JSON.stringify(presetPack(only), null, 2)
  const problems = conflicts({ presets: ids })
  if (problems.length > 0) throw new RulesError(problems.join(' '))
  return makeRulesFile({ presets: ids })
}

function report(terminal: Terminal, pack: Pack): void {
  const { positions, changedShare, neverMatched, warnings } = trialPack(pack)
  terminal.out(`${pack.id}: all ${pack.examples.length} examples hold.`)
  terminal.out(
    `It changes ${Math.round(100 * changedShare)}% of ${positions} positions from seeded random games.`,
  )
  terminal.out(
    neverMatched.length > 0
      ? `Never matched: ${neverMatched.join(', ')}`
      : 'Every production matched.',
  )
  for (const warning of warnings) terminal.out(`Warning: ${warning}`)
}

async function check(terminal: Terminal, path: string, flags: ScoreFlags): Promise<void> {
  if (flags.examples === undefined && (flags.floor ?? flags.rules ?? flags.json) !== undefined) {
    throw new UsageError('--floor, --rules and --json need --examples, the folder to score on.')
  }
  const choice = await rulesFile(path)
  const packs = [...choice.presets.map(presetPack), ...choice.packs]
  // Packs that are each sound can still be unplayable together.
  if (packs.length > 1) new Game(choice)
  if (!flags.json) {
    if (packs.length === 0) terminal.out('These are the standard rules.')
    for (const pack of packs) report(terminal, pack)
  }
  if (flags.examples !== undefined) await reportScore(terminal, choice, flags.examples, flags)
}

export function addRulesCommand(program: Command, terminal: Terminal): void {
  const rules = program.command('rules').description('list, export and check rule packs')
  rules
    .command('list')
    .description('list the built-in presets')
    .option('--json', 'print JSON')
    .action(({ json = false }: { json?: boolean }) => list(terminal, json))
  rules
    .command('export')
    .description(
      'print one preset as a pack, several as a ruleset, or with none the FIDE productions',
    )
    .argument('[ids...]', 'preset IDs')
    .option('--expanded', 'print every production, FIDE included; valid for this release only')
    .action((ids: string[], { expanded = false }: { expanded?: boolean }) =>
      terminal.out(
        ...linesOf(
          exported(
            ids.flatMap((id) => id.split(',')),
            expanded,
          ),
        ),
      ),
    )
  rules
    .command('check')
    .description('check a pack or ruleset against its examples, then try it in seeded random games')
    .argument('<file>', 'a JSON file, or - for standard input')
    .option('--examples <folder>', 'also score it on the examples that `label` wrote there')
    .option('--floor <share>', 'fail if precision or recall is below this, from 0 to 1', parseFloor)
    .option('--rules <ids>', RULES_BESIDE)
    .option('--json', 'print only the score, as JSON')
    .action((path: string, flags: ScoreFlags) => check(terminal, path, flags))
}
