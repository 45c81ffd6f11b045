import type { Catalogue, Mix, RuleCard, VariantCard } from '../../src-main/core/api/rules-view'
import { rulesTitle } from '../wording/rules-title'

export const idsIn = ({ presets, packs }: Mix): string[] => [...presets, ...packs]

export function isSameMix(one: Mix, other: Mix): boolean {
  const nameOf = ({ variant, presets, packs }: Mix): string =>
    JSON.stringify([variant, presets.toSorted(), packs.toSorted()])
  return nameOf(one) === nameOf(other)
}

/** The variant that one of these packs declares, or else the built-in one that is named, or else chess. */
export const variantOf = (
  { variant, packs }: Pick<Mix, 'variant' | 'packs'>,
  { variants }: Catalogue,
): VariantCard =>
  variants.find(({ id, key }) => key !== null && packs.includes(id)) ??
  variants.find(({ id, key }) => key === null && id === variant) ??
  variants[0]

/** Why a preset or a pack is not on offer for a variant, if it is not. */
export const objectionOf = ({ objections }: VariantCard, id: string): string | undefined =>
  objections.find((objection) => objection.id === id)?.reason

/** A variant with those of the IDs that are on offer for it, and with all that they need. */
export function mixOf(variant: VariantCard, ids: readonly string[], catalogue: Catalogue): Mix {
  const { cards, variants } = catalogue
  const wanted = new Set([...variant.requires, ...ids.filter((id) => !objectionOf(variant, id))])
  // A set's iterator also visits what is added on the way, so needs of needs are met.
  for (const id of wanted) {
    for (const need of cards.find((rule) => rule.id === id)?.requires ?? []) wanted.add(need)
  }
  const chosen = cards.filter(({ id }) => wanted.has(id))
  return {
    variant: variant.key === null && variant !== variants[0] ? variant.id : undefined,
    presets: chosen.filter(({ key }) => key === null).map(({ id }) => id),
    packs: [variant, ...chosen].filter(({ key }) => key !== null).map(({ id }) => id),
  }
}

/** Switching a rule on brings what it needs, and switching it off takes what needs it. */
export function toggled(mix: Mix, id: string, catalogue: Catalogue): Mix {
  const [variant, ids] = [variantOf(mix, catalogue), idsIn(mix)]
  if (!ids.includes(id)) return mixOf(variant, [...ids, id], catalogue)
  if (variant.requires.includes(id)) return mix
  const kept = ids.filter((other) => !idsIn(mixOf(variant, [other], catalogue)).includes(id))
  return mixOf(variant, kept, catalogue)
}

export function excludes(a: RuleCard, b: RuleCard): boolean {
  return a.incompatibleWith.includes(b.id) || b.incompatibleWith.includes(a.id)
}

/** Of the presets and packs, in the order of the screen. */
export const namesOf = (ids: readonly string[], { cards }: Catalogue): string[] =>
  cards.filter(({ id }) => ids.includes(id)).map(({ name }) => name)

/** The variant, unless it is chess, and then the presets and packs. */
export function titleOf(mix: Mix, catalogue: Catalogue): string {
  const variant = variantOf(mix, catalogue)
  const names = namesOf(idsIn(mix), catalogue)
  return rulesTitle(variant === catalogue.variants[0] ? names : [variant.name, ...names])
}

/** What a switch has done besides what was asked. */
export function sideEffectOf(
  id: string,
  before: Mix,
  after: Mix,
  catalogue: Catalogue,
): string | null {
  const [was, is] = [idsIn(before), idsIn(after)]
  const [name] = namesOf([id], catalogue)
  if (was.includes(id) && is.includes(id))
    return `${variantOf(after, catalogue).name} cannot be played without ${name}.`
  const changed = [...was, ...is].filter(
    (one) => one !== id && was.includes(one) !== is.includes(one),
  )
  const others = namesOf(changed, catalogue).join(', ')
  if (!others) return null
  return is.includes(id)
    ? `Also switched on, because ${name} needs it: ${others}.`
    : `Also switched off, for want of ${name}: ${others}.`
}
