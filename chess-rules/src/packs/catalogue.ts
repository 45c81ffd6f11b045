import { presetPacks } from '../presets'
import { RulesError } from '../vocabulary/errors'
import type { Pack, PackInfo, RuleChoice } from '../vocabulary/pack'
import { presetIdOf } from './aliases'

export const presets: readonly PackInfo[] = presetPacks.map(
  ({ id, name, description, category, requires, incompatibleWith }) => ({
    id,
    name,
    description,
    category,
    requires: [...requires],
    incompatibleWith: [...incompatibleWith],
  }),
)

export const findPreset = (id: string): Pack | undefined =>
  presetPacks.find((pack) => pack.id === id)

export function requirePreset(id: string): Pack {
  const pack = findPreset(id) ?? findPreset(presetIdOf(String(id)) ?? '')
  if (pack) return pack
  throw new RulesError(
    `There is no preset ${JSON.stringify(id)}. "paratype rules list" names them all.`,
  )
}

/** A built-in preset as a pack, in JSON that is the caller's to change. */
export const presetPack = (id: string): Pack =>
  JSON.parse(JSON.stringify(requirePreset(id))) as Pack

/** Each pack once, in an order that does not depend on the order given. */
export function chosenPacks({ presets: ids = [], packs = [] }: RuleChoice): Pack[] {
  const all = [...ids.map(requirePreset), ...packs]
  const distinct = new Map(
    all.map((pack) => [findPreset(pack.id) ? pack.id : JSON.stringify(pack), pack]),
  )
  return [...distinct.values()].sort((a, b) => (a.id < b.id ? -1 : 1))
}

/** Why these rules cannot be played together. Empty if they can. */
export function conflicts(choice: RuleChoice): string[] {
  const packs = chosenPacks(choice)
  return packs.flatMap((pack, i) => [
    ...pack.requires
      .filter((id) => !packs.some((other) => other.id === id))
      .map((id) => `${pack.name} needs ${findPreset(id)?.name ?? id}.`),
    ...packs.slice(i + 1).flatMap((other) => {
      if (other.id === pack.id) return `Two different packs have the ID "${pack.id}".`
      const clash =
        pack.incompatibleWith.includes(other.id) || other.incompatibleWith.includes(pack.id)
      return clash ? `${pack.name} cannot be combined with ${other.name}.` : []
    }),
  ])
}
