import type { ChessFact } from '../vocabulary/facts'
import type { Variant } from '../vocabulary/variant'
import { boardFacts } from './board-facts'
import { castlingFacts } from './castling-facts'
import { endingFacts } from './ending-facts'
import { gaitFacts } from './gait-facts'
import { pieceFacts } from './piece-facts'

/** All that the kernel and the options know of a variant. */
export function variantFacts(variant: Variant): ChessFact[] {
  const facts = [boardFacts, pieceFacts, gaitFacts, castlingFacts, endingFacts].flatMap((part) =>
    part(variant),
  )
  return [...new Map(facts.map((fact) => [JSON.stringify(fact), fact])).values()]
}
