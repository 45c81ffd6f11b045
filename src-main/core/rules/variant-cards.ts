import {
  objectionTo,
  presets,
  variantDiagram,
  variants,
  type Pack,
  type RuleChoice,
} from '@paratype/chess'
import type { Catalogue, Objection, VariantCard } from '../api/rules-view'
import type { InstalledPack } from './installed-packs'

/** What needs a preset that is not on offer is not on offer either. */
function objectionsUnder(choice: RuleChoice, packs: readonly Pack[]): Objection[] {
  const offered = [
    ...presets.map(({ id, requires }) => ({ id, parts: [id, ...requires] })),
    ...packs.map((pack) => ({ id: pack.id, parts: [pack, ...pack.requires] })),
  ]
  return offered.flatMap(({ id, parts }) => {
    const reason = parts.map((part) => objectionTo(part, choice)).find(Boolean)
    return reason ? { id, reason } : []
  })
}

/** Chess, then the player's own variants, and then the other built-in ones. */
export function variantCards(installed: readonly InstalledPack[]): Catalogue['variants'] {
  const switches = installed.flatMap(({ pack }) => (pack.variant ? [] : pack))
  const [chess, ...others] = variants.map((variant): VariantCard => ({
    ...variant,
    diagram: variantDiagram(variant.id),
    key: null,
    requires: [],
    objections: objectionsUnder({ variant: variant.id }, switches),
  }))
  const own = installed
    .filter(({ pack }) => pack.variant)
    .map(({ pack, diagram, key }): VariantCard => {
      const { id, name, description, requires } = pack
      const objections = objectionsUnder({ packs: [pack] }, switches)
      return { id, name, description, diagram, key, requires, objections }
    })
  return [chess as VariantCard, ...own, ...others]
}
