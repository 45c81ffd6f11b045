import { requireVariant } from '../packs/catalogue'
import { PACK_VERSION, type Pack } from '../vocabulary/pack'

/** A built-in variant as a pack that spells all of it out, for a designer to start from. */
export function variantPack(
  variant: string,
): Pick<Pack, 'version' | 'id' | 'name' | 'description' | 'variant'> {
  const { id, name, description, ...rules } = requireVariant(variant)
  return {
    version: PACK_VERSION,
    id: `my-${id}`,
    name: `My ${name}`,
    description,
    variant: { ...rules, ownPieces: true },
  }
}
