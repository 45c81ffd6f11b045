import type { ChessFact } from '../vocabulary/facts'
import type { Variant } from '../vocabulary/variant'
import { boardFacts } from './board-facts'
import { castlingFacts } from './castling-facts'
import { endingFacts } from './ending-facts'
import { gaitFacts } from './gait-facts'
import { pieceFacts } from './piece-facts'

type Part = (variant: Variant) => ChessFact[]

/** The facts of the kinds that chess has, which a program can bundle without the `further` ones. */
export function standardFacts(variant: Variant, further: readonly Part[] = []): ChessFact[] {
  const parts = [boardFacts, pieceFacts, gaitFacts, castlingFacts, endingFacts, ...further]
  const facts = parts.flatMap((part) => part(variant))
  return [...new Map(facts.map((fact) => [JSON.stringify(fact), fact])).values()]
}
