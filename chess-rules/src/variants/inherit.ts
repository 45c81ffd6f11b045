import type { Declaration, PieceDeclaration, Variant, VariantInfo } from '../vocabulary/variant'

export type NamedDeclaration = VariantInfo & Declaration

/** A piece of the same name as the parent's keeps what the child does not say of it. */
export function inherit(parent: Variant, child: NamedDeclaration): Variant {
  const { parent: _named, ownPieces, pieces: changes = {}, ...differences } = child
  const pieces = new Map(ownPieces ? [] : Object.entries(parent.pieces))
  for (const [role, change] of Object.entries(changes)) {
    if (change === null) pieces.delete(role)
    else pieces.set(role, { ...pieces.get(role), ...change } as PieceDeclaration)
  }
  const hasOwnStart = parent.shuffle && (child.start !== undefined || ownPieces)
  return {
    ...parent,
    ...(hasOwnStart && { shuffle: false }),
    ...differences,
    pieces: Object.fromEntries(pieces),
  }
}
