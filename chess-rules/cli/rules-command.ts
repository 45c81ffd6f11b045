import type { Command } from 'commander'
import {
  conflicts,
  families,
  Game,
  makeRulesFile,
  presetPack,
  presets,
  RulesError,
  rulesetJson,
  trialPack,
  variants,
  type Pack,
} from '../src'
import { namedRules } from '../src/formats/named-rules'
import { variantPack } from '../src/formats/variant-pack'
import { presetOfVariantName, variantIdOf } from '../src/packs/aliases'
import { withRulesBeside } from './example-folder'
import { addImportCommand } from './import-command'
import { onlyVariant, rulesFile } from './rule-flags'
import { parseFloor, reportScore, type ScoreFlags } from './score-report'
import { linesOf, UsageError, type Terminal } from './terminal'

interface ListFlags {
  readonly variants?: boolean
  readonly json?: boolean
}

interface ExportFlags {
  readonly variant?: string
  readonly expanded?: boolean
}

const indented = (json: unknown): string => JSON.stringify(json, null, 2)
const row = (id: string, text: string): string => `${id.padEnd(27)}${text}`

function list(terminal: Terminal, { variants: only, json }: ListFlags): void {
  if (json) return terminal.out(...linesOf(indented(only ? variants : presets)))
  if (!only) {
    for (const { id, description, requires } of presets)
      terminal.out(row(id, description + requires.map((other) => ` Needs ${other}.`).join('')))
    terminal.out('', 'Variants, for --variant:')
  }
  for (const family of families) {
    terminal.out(`# ${family.name}`)
    for (const { id, description } of variants.filter((each) => each.family === family.id))
      terminal.out(row(id, description))
  }
}

/** Giveaway and Suicide are also names of Antichess, but only where no variant can stand. */
const namesVariant = (name: string): boolean =>
  variantIdOf(name) !== undefined && !presetOfVariantName(name)

function exported(names: string[], { variant: flag, expanded }: ExportFlags): string {
  const variant = onlyVariant([flag, ...names.filter(namesVariant)])
  const ids = names
    .filter((name) => !namesVariant(name))
    .concat(presetOfVariantName(flag ?? '') ?? [])
  const [only] = ids
  if (expanded || (only ?? variant) === undefined) return indented(rulesetJson(ids, variant))
  if (only === undefined) return indented(variantPack(variant as string))
  if (ids.length === 1 && variant === undefined) return indented(presetPack(only))
  const rules = namedRules(variant, ids)
  const problems = conflicts(rules)
  if (problems.length > 0) throw new RulesError(problems.join(' '))
  return makeRulesFile(rules)
}

function report(terminal: Terminal, pack: Pack, variant: string | undefined): void {
  const { positions, changedShare, isNewGame, neverMatched, warnings } = trialPack(pack, variant)
  const { id, examples } = pack
  terminal.out(
    examples.length > 0
      ? `${id}: all ${examples.length} examples hold.`
      : `${id}: the variant is sound, and has no examples.`,
    isNewGame
      ? `It has a board or pieces of its own, and played ${positions} positions of seeded random games.`
      : `It changes ${Math.round(100 * changedShare)}% of ${positions} positions from seeded random games.`,
  )
  if (neverMatched.length > 0) terminal.out(`Never matched: ${neverMatched.join(', ')}`)
  else if (!pack.variant || pack.rules.length > 0) terminal.out('Every production matched.')
  for (const warning of warnings) terminal.out(`Warning: ${warning}`)
}

async function check(terminal: Terminal, path: string, flags: ScoreFlags): Promise<void> {
  if (flags.examples === undefined && (flags.floor ?? flags.rules ?? flags.json) !== undefined) {
    throw new UsageError('--floor, --rules and --json need --examples, the folder to score on.')
  }
  const choice = await rulesFile(path)
  const packs = [...choice.presets.map(presetPack), ...choice.packs]
  // Packs that are each sound can still be unplayable together.
  const variant = onlyVariant([choice.variant, flags.variant])
  if (packs.length > 1 || variant !== undefined) new Game({ ...choice, variant })
  if (!flags.json) {
    if (packs.length === 0)
      terminal.out(`These are the standard rules${variant ? ` of ${variant}` : ''}.`)
    for (const pack of packs) report(terminal, pack, variant)
  }
  if (flags.examples !== undefined) await reportScore(terminal, choice, flags.examples, flags)
}

export function addRulesCommand(program: Command, terminal: Terminal): void {
  const rules = program.command('rules').description('list, export, import and check rule packs')
  rules
    .command('list')
    .description('list the built-in presets and variants')
    .option('--variants', 'list the variants alone')
    .option('--json', 'print the presets as JSON, or with --variants the variants')
    .action((flags: ListFlags) => list(terminal, flags))
  rules
    .command('export')
    .description(
      'print one preset or variant as a pack, several as a ruleset, or with none the FIDE productions',
    )
    .argument('[ids...]', 'preset IDs')
    .option('--variant <id>', 'the variant to put them on; by itself, a pack that declares it')
    .option('--expanded', 'print every production, FIDE included; valid for this release only')
    .action((ids: string[], flags: ExportFlags) =>
      terminal.out(
        ...linesOf(
          exported(
            ids.flatMap((id) => id.split(',')),
            flags,
          ),
        ),
      ),
    )
  addImportCommand(rules, terminal)
  withRulesBeside(rules.command('check'))
    .description('check a pack or ruleset against its examples, then try it in seeded random games')
    .argument('<file>', 'a JSON file, or - for standard input')
    .option('--examples <folder>', 'also score it on the examples that `label` wrote there')
    .option('--floor <share>', 'fail if precision or recall is below this, from 0 to 1', parseFloor)
    .option('--json', 'print only the score, as JSON')
    .action((path: string, flags: ScoreFlags) => check(terminal, path, flags))
}
