import type { Command } from 'commander'
import { compareRulings, type Ruling } from '../src/measure/scoring'
import { digestOf } from './digest'
import { readExamples, rulesBeside, rulingUnder, withRulesBeside } from './example-folder'
import { rulesFile, type RuleFlags } from './rule-flags'
import { Refused, type Terminal } from './terminal'

interface CompareFlags extends RuleFlags {
  readonly examples: string
  readonly json?: boolean
}

function changeOf(before: Ruling, after: Ruling): string | null {
  if (before.passes !== after.passes) return after.passes ? 'fixed' : 'lost'
  if (before.holds === null || after.holds === null) return 'not run'
  return before.text === after.text ? null : 'changed'
}

async function compare(
  terminal: Terminal,
  [oldPath, newPath]: [string, string],
  { examples: folder, json, ...flags }: CompareFlags,
): Promise<void> {
  const [older, newer] = [await rulesFile(oldPath), await rulesFile(newPath)]
  const { examples, unreadable, digest } = await readExamples(folder)
  // A preset that is itself under test must not stay on beside its rewrite.
  const besideOf = await rulesBeside(flags, [...older.presets, ...newer.presets])
  const ruled = examples.map((each) => {
    const beside = besideOf(each)
    const [before, after] = [rulingUnder(older, beside, each), rulingUnder(newer, beside, each)]
    return { file: each.file, name: each.example.name, before, after }
  })
  const verdict = compareRulings(
    ruled.map(({ before, after }) => [before, after]),
    unreadable.length === 0,
  )
  const changes = ruled.flatMap(({ file, name, before, after }) => {
    const change = changeOf(before, after)
    return change ? { file, name, change, old: before.text, new: after.text } : []
  })
  const report = {
    version: 1,
    verdict,
    examples: { digest, count: examples.length },
    old: { digest: digestOf(older), passed: ruled.filter(({ before }) => before.passes).length },
    new: { digest: digestOf(newer), passed: ruled.filter(({ after }) => after.passes).length },
    changes,
    unreadable,
  }
  if (json) terminal.out(JSON.stringify(report))
  else {
    terminal.out(
      `${verdict}: ${report.old.passed} of ${examples.length} examples passed, and ${report.new.passed} pass now.`,
    )
    terminal.out(
      `Examples ${digest}, old rules ${report.old.digest}, new rules ${report.new.digest}.`,
    )
    for (const each of changes) {
      terminal.out(
        `${each.change} ${each.file}: ${each.name}`,
        `  old: ${each.old}`,
        `  new: ${each.new}`,
      )
    }
    for (const problem of unreadable) terminal.error(problem)
    if (examples.length === 0) terminal.error(`There is no example in ${folder}.`)
  }
  if (verdict === 'regressed' || verdict === 'inconclusive') throw new Refused()
}

export function addCompareCommand(program: Command, terminal: Terminal): void {
  withRulesBeside(program.command('compare'))
    .description('say whether a new version of a pack does better on the same examples')
    .argument('<old>', 'a pack or ruleset file')
    .argument('<new>', 'its new version')
    .requiredOption('--examples <folder>', 'the examples that `label` wrote')
    .option('--json', 'print JSON')
    .action((older: string, newer: string, flags: CompareFlags) =>
      compare(terminal, [older, newer], flags),
    )
}
