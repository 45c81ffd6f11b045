import type { Rulebook } from '../packs/rulebook'
import { packOfRule } from '../vocabulary/rule-names'
import { DEFAULT_VARIANT } from '../vocabulary/variant'

/** Stands for the kernel, the options and the variant together, where a pack's ID is wanted. */
export const NO_PACK = 'fide'

export const packOf = (rule: string): string => packOfRule(rule) ?? NO_PACK

export function nameOfPack({ blank, description: { variant } }: Rulebook, id: string): string {
  if (id !== NO_PACK) return blank.values('pack').find((pack) => pack.id === id)?.name ?? id
  return variant.id === DEFAULT_VARIANT ? 'Standard rules' : variant.name
}
