import { makeFen, parseFen, type Setup } from '../notation/fen'
import type { Rulebook } from '../packs/rulebook'
import { endingFormat, type Ending } from '../vocabulary/ending'
import { FenError, IllegalMoveError, RulesError } from '../vocabulary/errors'
import { GAME } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'
import type { DrawMode } from '../vocabulary/types'
import { auditPosition, loadPosition, readPosition } from './position'

/** An error from the engine means that a pack has run away or derived nonsense. */
export function blamingRules<T>(work: () => T): T {
  try {
    return work()
  } catch (cause) {
    if ([FenError, IllegalMoveError, RulesError].some((own) => cause instanceof own)) throw cause
    throw new RulesError((cause as Error).message, { cause })
  }
}

interface Start {
  readonly text: string
  readonly draws: DrawMode
  readonly setup: Setup
  readonly fen: string
}

/** Most games under some rules start as the last one did, which has been read and audited. */
const lastStarts = new WeakMap<Rulebook, Start>()

/** A session at a position, and that position as we write it. */
export function startSession(
  rulebook: Rulebook,
  fen: string | null | undefined,
  draws: DrawMode,
): { session: ChessSession; fen: string } {
  return blamingRules(() => {
    const own = rulebook.blank.values('start')
    if (own.length > 1 && !fen) throw new RulesError('Two packs each set a starting position.')
    const text = fen ?? own[0]?.fen ?? ''
    const last = lastStarts.get(rulebook)
    if (last?.text === text && last.draws === draws)
      return { session: loadPosition(rulebook, last.setup, draws), fen: last.fen }
    const setup = parseFen(text)
    const session = loadPosition(rulebook, setup, draws)
    auditPosition(session)
    const start = { text, draws, setup, fen: makeFen(readPosition(rulebook, session)) }
    lastStarts.set(rulebook, start)
    return { session, fen: start.fen }
  })
}

export function insertEnding(session: ChessSession, ending: Ending): void {
  if (!endingFormat.safeParse(ending).success) {
    throw new IllegalMoveError(
      `${JSON.stringify(ending)} is not a way to end a game. A side is "white" or "black".`,
    )
  }
  switch (ending.type) {
    case 'agreement':
      return session.insert(GAME, 'drawAgreed', true)
    case 'resignation':
      return session.insert(GAME, 'resigned', ending.by)
    case 'declared':
      return session.insert(GAME, 'declared', ending.winner ?? 'none')
    case 'abandonment':
      if (ending.winner === ending.by) throw new IllegalMoveError('Nobody wins by leaving.')
      return session.insert(GAME, 'abandoned', {
        colour: ending.by,
        winner: ending.winner ?? 'none',
      })
    case 'time':
      if (ending.winner === ending.by) throw new IllegalMoveError('Nobody wins by their own flag.')
      session.insert(ending.by, 'timeLeft', 0)
      if (ending.winner !== undefined) session.insert(GAME, 'flagRuling', ending.winner ?? 'none')
  }
}
