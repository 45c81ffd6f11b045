import { InvalidArgumentError } from 'commander'
import { scoreOf } from '../src/measure/scoring'
import { readExamples, rulesBeside, rulingUnder } from './example-folder'
import type { RuleFlags, Rules } from './rule-flags'
import { Refused, type Terminal } from './terminal'

export interface ScoreFlags extends RuleFlags {
  readonly examples?: string
  readonly floor?: number
  readonly json?: boolean
}

export function parseFloor(text: string): number {
  if (/^(0?\.\d+|0|1(\.0+)?)$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a number from 0 to 1, such as 0.95.')
}

const share = (value: number | null): string => value?.toFixed(3) ?? 'n/a'

export async function reportScore(
  terminal: Terminal,
  tested: Rules,
  folder: string,
  { floor = 0, json, ...flags }: ScoreFlags,
): Promise<void> {
  const { examples, unreadable, digest } = await readExamples(folder)
  const beside = await rulesBeside(flags)
  const ruled = examples.map((each) => ({
    ...each,
    ruling: rulingUnder(tested, beside(each), each),
  }))
  const score = scoreOf(ruled.map(({ example, ruling }) => [example, ruling]))
  const failures = ruled
    .filter(({ ruling }) => !ruling.passes)
    .map(({ file, example, ruling }) => ({ file, name: example.name, ruling: ruling.text }))
  if (json) terminal.out(JSON.stringify({ version: 1, digest, ...score, failures, unreadable }))
  else if (examples.length > 0) {
    for (const { file, name, ruling } of failures)
      terminal.out(`Fails ${file}: ${name} Got: ${ruling}`)
    terminal.out(
      `${score.passed} of ${score.examples} labelled examples pass. ` +
        `Precision ${share(score.precision)}, recall ${share(score.recall)}.`,
    )
  }
  const problems = [
    ...unreadable,
    ...(examples.length === 0 ? [`There is no example in ${folder}.`] : []),
    ...(['precision', 'recall'] as const)
      .filter((measure) => (score[measure] ?? 1) < floor)
      .map((measure) => `The ${measure} is below the floor of ${floor}.`),
  ]
  for (const problem of problems) terminal.error(problem)
  if (problems.length > 0) throw new Refused()
}
