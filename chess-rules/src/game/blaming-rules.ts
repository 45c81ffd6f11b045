import { FenError, IllegalMoveError, RulesError } from '../vocabulary/errors'

/** Turns the engine's errors into `RulesError`s: only a pack that runs away or derives nonsense causes one. */
export function blamingRules<T>(work: () => T): T {
  try {
    return work()
  } catch (cause) {
    if ([FenError, IllegalMoveError, RulesError].some((own) => cause instanceof own)) throw cause
    throw new RulesError((cause as Error).message, { cause })
  }
}
