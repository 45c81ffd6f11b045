import { makeFen, parseFen } from '../notation/fen'
import type { Rulebook } from '../packs/rulebook'
import { FenError, RulesError } from '../vocabulary/errors'
import { GAME } from '../vocabulary/schema'
import type { DrawMode } from '../vocabulary/types'
import { blamingRules } from './blaming-rules'
import { auditPosition } from './flaws'
import type { GameState } from './game'
import { loadPosition, readPosition } from './position'

export interface StartOptions {
  /** The default is the rules' own starting position. */
  readonly fen?: string | null | undefined
  /** Which start to take, if the rules have many and there is no `fen`. */
  readonly startNumber?: number | undefined
  readonly draws?: DrawMode | undefined
  /** Any text. It decides every roll and, with no `fen` or `startNumber`, a start that is drawn. */
  readonly seed?: string | undefined
}

export function numberedFen({ blank }: Rulebook, number: number): string {
  const count = blank.values('starts')[0]?.count ?? 0
  if (count === 0) throw new RangeError('These rules have one start, and it has no number.')
  if (!Number.isInteger(number) || number < 0 || number >= count)
    throw new RangeError(`A start has a number from 0 to ${count - 1}, not ${number}.`)
  const [setup] = blank.speculate(() => {
    blank.insert(GAME, 'startNumber', number)
    return blank.values('numberedSetup')
  })
  if (!setup) throw new RulesError(`No rule gives the start with the number ${number}.`)
  return setup.fen
}

/** The state of a game before its first move. Throws if the rules find the position impossible. */
export function startingState(
  rulebook: Rulebook,
  { fen: given, startNumber, draws = 'automatic' }: StartOptions,
): GameState {
  if (!['automatic', 'claim'].includes(draws)) {
    throw new RulesError(`draws is "automatic" or "claim", not ${JSON.stringify(draws)}.`)
  }
  const fen = given ?? (startNumber === undefined ? null : numberedFen(rulebook, startNumber))
  const { description } = rulebook
  return blamingRules(() => {
    const own = rulebook.blank.values('start')
    if (own.length > 1 && !fen) throw new RulesError('Two packs each set a starting position.')
    try {
      const session = loadPosition(rulebook, parseFen(fen ?? own[0]?.fen ?? '', description), draws)
      auditPosition(session, description)
      const startFen = makeFen(readPosition(rulebook, session), description)
      return { rulebook, session, startFen, history: [], ticks: [session.tick] }
    } catch (cause) {
      if (typeof given === 'string' || !(cause instanceof FenError)) throw cause
      const problem = cause.message.replace(/^\w+ FEN: /, '')
      throw new RulesError(`These rules have an impossible start: ${problem}`, { cause })
    }
  })
}
