// A file may have a FEN in each of a million games, so what they are compared with is made once.
import { requireVariant } from '../packs/catalogue'
import { equipmentOf } from '../packs/equipment'
import { variants } from '../variants/catalogue'
import type { Equipment } from '../vocabulary/equipment'
import type { Variant } from '../vocabulary/variant'

let declarations: readonly Variant[] | undefined
const equipments = new Map<string, Equipment>()

export const allVariants = (): readonly Variant[] =>
  (declarations ??= variants.map(({ id }) => requireVariant(id)))

export function builtIn(name: string): { declared: Variant; equipment: Equipment } {
  const declared = allVariants().find(({ id }) => id === name) ?? requireVariant(name)
  const equipment = equipments.get(declared.id) ?? equipmentOf({ variant: declared.id })
  equipments.set(declared.id, equipment)
  return { declared, equipment }
}
