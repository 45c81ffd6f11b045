import type { Mix, RuleCard } from '../../src-main/core/api/rules-view'

type Rule = Pick<RuleCard, 'id' | 'requires' | 'key'>

export const idsIn = ({ presets, packs }: Mix): string[] => [...presets, ...packs]

/** The mix of those IDs that are on offer, with all that they need. */
export function mixOf(ids: readonly string[], offered: readonly Rule[]): Mix {
  const wanted = new Set(ids)
  // A set's iterator also visits what is added on the way, so needs of needs are met.
  for (const id of wanted) {
    for (const need of offered.find((rule) => rule.id === id)?.requires ?? []) wanted.add(need)
  }
  const chosen = offered.filter(({ id }) => wanted.has(id))
  return {
    presets: chosen.filter(({ key }) => key === null).map(({ id }) => id),
    packs: chosen.filter(({ key }) => key !== null).map(({ id }) => id),
  }
}

/** Switching a rule on brings what it needs, and switching it off takes what needs it. */
export function toggled(mix: Mix, id: string, offered: readonly Rule[]): Mix {
  const ids = idsIn(mix)
  if (!ids.includes(id)) return mixOf([...ids, id], offered)
  return mixOf(
    ids.filter((other) => !idsIn(mixOf([other], offered)).includes(id)),
    offered,
  )
}

export function excludes(a: RuleCard, b: RuleCard): boolean {
  return a.incompatibleWith.includes(b.id) || b.incompatibleWith.includes(a.id)
}
