import {
  objectionTo,
  presets,
  variantDiagram,
  variants,
  type Pack,
  type PackInfo,
  type RuleChoice,
  type VariantInfo,
} from '@paratype/chess'
import type { Catalogue, Objection, VariantCard } from '../api/rules-view'
import type { InstalledPack } from './installed-packs'

/** What needs a preset that is not on offer is not on offer either. */
function objectionsUnder(choice: RuleChoice, offered: readonly (Pack | PackInfo)[]): Objection[] {
  return offered.flatMap((rule) => {
    const parts = ['rules' in rule ? rule : rule.id, ...rule.requires]
    const reason = parts.map((part) => objectionTo(part, choice)).find(Boolean)
    return reason ? { id: rule.id, reason } : []
  })
}

/** Made once, since each variant is weighed against each preset. */
let builtInCards: readonly VariantCard[] | undefined

const builtInCard = (variant: VariantInfo): VariantCard => ({
  ...variant,
  diagram: variantDiagram(variant.id),
  key: null,
  requires: [],
  objections: objectionsUnder({ variant: variant.id }, presets),
})

/** Chess, then the player's own variants, and then the other built-in ones. */
export function variantCards(installed: readonly InstalledPack[]): Catalogue['variants'] {
  const switches = installed.flatMap(({ pack }) => (pack.variant ? [] : pack))
  const [chess, ...others] = (builtInCards ??= variants.map(builtInCard)).map((card) => ({
    ...card,
    objections: [...card.objections, ...objectionsUnder({ variant: card.id }, switches)],
  }))
  const own = installed
    .filter(({ pack }) => pack.variant)
    .map(({ pack, diagram, key }): VariantCard => {
      const { id, name, description, requires } = pack
      const objections = objectionsUnder({ packs: [pack] }, [...presets, ...switches])
      return { id, name, description, diagram, key, requires, objections }
    })
  return [chess as VariantCard, ...own, ...others]
}
