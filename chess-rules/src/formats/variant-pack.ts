import { requireVariant } from '../packs/catalogue'
import { PACK_VERSION, type Pack } from '../vocabulary/pack'

/** A built-in variant as a pack that spells all of it out, for a designer to start from. */
export function variantPack(
  variant: string,
): Pick<Pack, 'version' | 'id' | 'name' | 'description' | 'variant'> {
  const { id, name, description, ...rules } = requireVariant(variant)
  // A declaration inherits the pieces of chess, unless it takes them away.
  const absent = Object.keys(requireVariant().pieces)
    .filter((role) => !Object.hasOwn(rules.pieces, role))
    .map((role) => [role, null] as const)
  return {
    version: PACK_VERSION,
    id: `my-${id}`,
    name: `My ${name}`,
    description,
    variant: { ...rules, pieces: { ...Object.fromEntries(absent), ...rules.pieces } },
  }
}
