import type { ChessFact } from '../vocabulary/facts'
import type { Variant } from '../vocabulary/variant'
import { countingFacts } from './counting-facts'
import { goalFacts } from './goal-facts'
import { moveFacts } from './move-facts'
import { pocketFacts } from './pocket-facts'
import { repetitionFacts } from './repetition-facts'
import { shuffleFacts } from './shuffle-facts'
import { standardFacts } from './standard-facts'
import { turningFacts } from './turning-facts'

/** All that the kernel and the options know of a variant. */
export const variantFacts = (variant: Variant): ChessFact[] =>
  standardFacts(variant, [
    moveFacts,
    turningFacts,
    pocketFacts,
    goalFacts,
    repetitionFacts,
    countingFacts,
    shuffleFacts,
  ])
