import type { Command } from 'commander'
import { MAX_RULES_FILE_BYTES, parseRulesFile, RulesError } from '../src'
import { settingOf } from '../src/gate/examples'
import { presetIdOf, presetOfVariantName, variantIdOf } from '../src/packs/aliases'
import { objectionTo, requireVariant } from '../src/packs/catalogue'
import { inputName, readInput } from './terminal'

export interface RuleFlags {
  readonly variant?: string | undefined
  readonly rules?: string | undefined
}

export const withRuleFlags = (
  command: Command,
  rules = 'preset IDs and .json files of rules, separated by commas',
  variant = 'a built-in variant; the default is chess',
): Command => command.option('--variant <id>', variant).option('--rules <ids>', rules)

export type Rules = ReturnType<typeof parseRulesFile>

export const rulesFile = async (path: string): Promise<Rules> =>
  parseRulesFile(await readInput(path, MAX_RULES_FILE_BYTES), inputName(path))

const isRulesFile = (name: string): boolean => /\.json$/i.test(name)

const isVariantName = (name: string): boolean =>
  !presetIdOf(name) && variantIdOf(name) !== undefined

/** The ID that some names all stand for, if there are any. */
export function onlyVariant(names: readonly (string | undefined)[]): string | undefined {
  const named = names.flatMap((name) => (name === undefined ? [] : requireVariant(name)))
  const rival = named.find(({ id }) => id !== named[0]?.id)
  if (!rival) return named[0]?.id
  throw new RulesError(
    `${named[0]?.name} and ${rival.name} are each a variant, and a game has one.`,
  )
}

/** Packs that are not for chess are played on the variant that their examples are. */
export function suitedVariant({ packs }: Pick<Rules, 'packs'>): string | undefined {
  if (packs.some(({ variant }) => variant)) return undefined
  const pack = packs.find((each) => objectionTo(each, {}) !== null)
  return pack && settingOf(pack).variant
}

export async function rulesOf({ variant: named, rules = '' }: RuleFlags): Promise<Rules> {
  const names = rules
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean)
  const ids = names.filter((name) => !isRulesFile(name))
  const misplaced = ids.find(isVariantName)
  if (misplaced !== undefined)
    throw new RulesError(
      `"${misplaced}" is a variant, and no preset. Write --variant ${misplaced}.`,
    )
  const files = []
  for (const path of names.filter(isRulesFile)) {
    files.push(await rulesFile(path))
  }
  const packs = files.flatMap((file) => file.packs)
  const presets = [
    ...ids,
    ...[presetOfVariantName(named ?? '') ?? []].flat(),
    ...files.flatMap((file) => file.presets),
    ...packs.flatMap((pack) => pack.requires),
  ]
  const variant =
    onlyVariant([named, ...files.map((file) => file.variant)]) ?? suitedVariant({ packs })
  const startNumber = files.findLast((file) => 'startNumber' in file)?.startNumber
  return {
    ...(variant !== undefined && { variant }),
    presets,
    packs,
    ...(startNumber !== undefined && { startNumber }),
  }
}
