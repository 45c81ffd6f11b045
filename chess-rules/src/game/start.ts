import { makeFen, parseFen } from '../notation/fen'
import type { Rulebook } from '../packs/rulebook'
import { rulebookOfChoice } from '../packs/rulebook-cache'
import { RulesError } from '../vocabulary/errors'
import type { RuleChoice } from '../vocabulary/pack'
import type { DrawMode } from '../vocabulary/types'
import { blamingRules } from './blaming-rules'
import { Game, type GameState } from './game'
import { numberedFen } from './numbered-starts'
import { auditPosition, loadPosition, readPosition } from './position'

export interface StartOptions {
  /** The default is the rules' own starting position. */
  readonly fen?: string | null | undefined
  /** Which start to take, if the rules have many and there is no `fen`. */
  readonly startNumber?: number | undefined
  readonly draws?: DrawMode | undefined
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
    const session = loadPosition(rulebook, parseFen(fen ?? own[0]?.fen ?? '', description), draws)
    auditPosition(session)
    const startFen = makeFen(readPosition(rulebook, session), description)
    return { rulebook, session, startFen, history: [], ticks: [session.tick] }
  })
}

/**
 * A game under presets, and under packs as `checkPack` has returned them. It does not check those
 * again, so a program that starts its games this way bundles none of the checks.
 */
export const startGame = (options: RuleChoice & StartOptions = {}): Game =>
  new Game(startingState(rulebookOfChoice(options), options))
