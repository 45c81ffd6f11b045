import { colourOf } from '../vocabulary/equipment'
import { HOLE, parseRanks, placementOf } from '../vocabulary/placement'
import { rankOf } from '../vocabulary/squares'
import type { Piece, SquareName } from '../vocabulary/types'
import type { VariantRules } from '../vocabulary/variant'

export interface Start {
  readonly pieces: readonly Omit<Piece, 'id'>[]
  readonly holes: readonly SquareName[]
}

/** Throws an `Error` whose message is a clause. */
export function startOf(variant: VariantRules): Start {
  const cells = parseRanks(placementOf(variant.start).split('/'), variant)
  const roles = new Map(Object.entries(variant.pieces).map(([role, { letter }]) => [letter, role]))
  return {
    holes: cells.filter(({ symbol }) => symbol === HOLE).map(({ square }) => square),
    pieces: cells.flatMap(({ square, symbol }) => {
      if (symbol === HOLE) return []
      const role = roles.get(symbol.toUpperCase())
      if (role) return { role, colour: colourOf(symbol), square }
      throw new Error(`"${symbol}" in rank ${rankOf(square)} is not the letter of a piece`)
    }),
  }
}
