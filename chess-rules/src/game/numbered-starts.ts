// Some rules have many starts, as Chess960 has. Their productions turn a number into a FEN.
import { chosenPacks, chosenVariant } from '../packs/catalogue'
import type { Rulebook } from '../packs/rulebook'
import { rulebookOfChoice } from '../packs/rulebook-cache'
import { shuffleCount } from '../variants/shuffle-facts'
import { RulesError } from '../vocabulary/errors'
import type { RuleChoice } from '../vocabulary/pack'
import { placementOf } from '../vocabulary/placement'
import { numberedFen, startingState } from './starting-state'

/** How many numbered starts these rules have, which is 0 for most. It compiles nothing. */
export function startCount(choice: RuleChoice): number {
  const starts = chosenPacks(choice)
    .filter(({ schema }) => !Object.hasOwn(schema.derived ?? {}, 'starts'))
    .flatMap(({ facts }) => facts)
    .find(({ attr }) => attr === 'starts')
  return (
    (starts?.value as { count: number } | undefined)?.count ?? shuffleCount(chosenVariant(choice))
  )
}

/** The starting position of Chess960 with a number from 0 to 959, in Scharnagl's numbering. */
export const chess960Fen = (number: number): string =>
  numberedFen(rulebookOfChoice({ presets: ['chess960'] }), number)

/** The FEN that the rules begin with. `null` if they have many and no number says which, or none that is possible. */
export function ownStartFen(choice: RuleChoice, startNumber?: number): string | null {
  if (startNumber === undefined && startCount(choice) > 0) return null
  try {
    return startingState(rulebookOfChoice(choice), { startNumber }).startFen
  } catch (error) {
    if (error instanceof RulesError || error instanceof RangeError) return null
    throw error
  }
}

/** Finding a number means trying each, so it is not done for rules with more starts than this. */
const MOST_SEARCHED = 5000

const numbersByPlacement = new WeakMap<Rulebook, Map<string, number>>()

/** The number of a start, if these rules have many and the FEN is one of them. */
export function startNumberOf(choice: RuleChoice, fen: string): number | undefined {
  const count = startCount(choice)
  if (count === 0 || count > MOST_SEARCHED) return undefined
  const rulebook = rulebookOfChoice(choice)
  const numbers =
    numbersByPlacement.get(rulebook) ??
    new Map(Array.from({ length: count }, (_, n) => [placementOf(numberedFen(rulebook, n)), n]))
  numbersByPlacement.set(rulebook, numbers)
  return numbers.get(placementOf(fen))
}
