import { basename } from 'node:path'
import type { Command } from 'commander'
import { RulesError } from '../src'
import { MAX_EXAMPLE_BYTES, parseExampleFile, type Labelled } from '../src/measure/example-file'
import { OWN_VARIANT } from '../src/measure/label'
import { notSetUp, rulingOn, type Ruling } from '../src/measure/scoring'
import { DEFAULT_VARIANT } from '../src/vocabulary/variant'
import { digestOf } from './digest'
import { filesAt } from './inputs'
import {
  onlyVariant,
  rulesOf,
  suitedVariant,
  withRuleFlags,
  type RuleFlags,
  type Rules,
} from './rule-flags'
import { readInput } from './terminal'

export const withRulesBeside = (command: Command): Command =>
  withRuleFlags(
    command,
    'the other rules to play under, instead of the presets each example names',
    'the variant to play, instead of the one each example names',
  )

export interface ExampleFolder {
  readonly examples: (Labelled & { readonly file: string })[]
  /** Why each of the other files could not be read. */
  readonly unreadable: string[]
  /** The same for the same examples, whatever their files are called. */
  readonly digest: string
}

export async function readExamples(folder: string): Promise<ExampleFolder> {
  const [examples, unreadable, digests]: [ExampleFolder['examples'], string[], string[]] = [
    [],
    [],
    [],
  ]
  for (const path of await filesAt([folder], /\.json$/i)) {
    try {
      const labelled = parseExampleFile(await readInput(path, MAX_EXAMPLE_BYTES), path)
      examples.push({ ...labelled, file: basename(path) })
      const { variant = DEFAULT_VARIANT, ...rest } = labelled
      digests.push(digestOf(variant === DEFAULT_VARIANT ? rest : labelled))
    } catch (error) {
      if (!(error instanceof RulesError)) throw error
      unreadable.push(error.message)
    }
  }
  return { examples, unreadable, digest: digestOf(digests.sort()) }
}

/** Gives the rules that each example is played under, besides those being tested. */
export async function rulesBeside(
  flags: RuleFlags,
  replaced: readonly string[] = [],
): Promise<(label: Labelled) => Rules> {
  const given = await rulesOf(flags)
  if (flags.rules !== undefined) return () => given
  return ({ presets }) => ({
    ...given,
    presets: [...given.presets, ...presets.filter((id) => !replaced.includes(id))],
  })
}

export function rulingUnder(tested: Rules, beside: Rules, label: Labelled): Ruling {
  const packs = [...tested.packs, ...beside.packs]
  const presets = [
    ...tested.presets,
    ...beside.presets,
    ...packs.flatMap(({ requires }) => requires),
  ]
  const isDeclared = packs.some((pack) => pack.variant)
  const variant =
    onlyVariant([tested.variant, beside.variant]) ??
    (isDeclared ? undefined : (label.variant ?? suitedVariant({ packs })))
  if (variant === OWN_VARIANT)
    return notSetUp('It was labelled under a variant from a pack. Name that pack with --rules.')
  return rulingOn(label.example, { variant, presets, packs })
}
