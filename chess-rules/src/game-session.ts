import { FenError, IllegalMoveError, RulesError } from './errors'
import { parseFen } from './notation/fen'
import { auditPosition, loadPosition } from './position'
import type { ChessSession, Rulebook } from './rules/rulebook'
import { GAME } from './rules/schema'
import type { DrawMode, Ending } from './types'

/** An error from the engine means that a pack has run away or derived nonsense. */
export function blamingRules<T>(work: () => T): T {
  try {
    return work()
  } catch (cause) {
    if ([FenError, IllegalMoveError, RulesError].some((own) => cause instanceof own)) throw cause
    throw new RulesError((cause as Error).message, { cause })
  }
}

export function startSession(
  rulebook: Rulebook,
  fen: string | null | undefined,
  draws: DrawMode,
): ChessSession {
  return blamingRules(() => {
    const start = rulebook.blank.values('start')
    if (start.length > 1 && !fen) throw new RulesError('Two packs each set a starting position.')
    const session = loadPosition(rulebook, parseFen(fen ?? start[0]?.fen ?? ''), draws)
    auditPosition(session)
    return session
  })
}

export function insertEnding(session: ChessSession, ending: Ending): void {
  if (ending.type === 'agreement') return session.insert(GAME, 'drawAgreed', true)
  const colour = ending.type === 'declared' ? ending.winner : ending.by
  if (colour !== 'white' && colour !== 'black' && (colour !== null || ending.type !== 'declared')) {
    throw new IllegalMoveError(`A side is "white" or "black", not ${JSON.stringify(colour)}.`)
  }
  if (ending.type === 'declared') session.insert(GAME, 'declared', ending.winner ?? 'none')
  else if (ending.type === 'time') session.insert(ending.by, 'timeLeft', 0)
  else session.insert(GAME, 'resigned', ending.by)
}
