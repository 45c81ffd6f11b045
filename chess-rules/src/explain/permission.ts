import type { GivenFact, ValueOf } from '@paratype/rete'
import { allowedByPack, playable } from '../kernel/asking'
import { moveId } from '../kernel/playable-moves'
import type { Rulebook } from '../packs/rulebook'
import { GAME, type ChessSchema } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'
import type { Move, Reason } from '../vocabulary/types'
import { descriptions } from './descriptions'
import { Provenance } from './provenance'
import { described } from './sentence'

interface Candidate {
  readonly attr: 'candidate'
  readonly value: ValueOf<ChessSchema, 'candidate'>
}

/** Gives, for a move, the facts that cancel a veto on it. */
export function vetoCancellersIn(session: ChessSession): (move: string) => GivenFact[] {
  const [suspensions, waivers] = [session.facts('suspended'), session.facts('waiver')]
  if (suspensions.length + waivers.length === 0) return () => []
  const vetoes = session.values('veto')
  return (move) => {
    const reasons = new Set(vetoes.filter((veto) => veto.move === move).map(({ reason }) => reason))
    return [
      ...suspensions.filter(({ value }) => reasons.has(value.rule)),
      ...waivers.filter(({ value }) => value.move === move && reasons.has(value.reason)),
    ]
  }
}

function candidateOf(session: ChessSession, move: Move): Candidate {
  const id = moveId(move, session.get(GAME, 'turn'))
  return session.facts('candidate').find(({ value }) => value.move === id) as Candidate
}

/** A sentence for each pack that the facts depend on. */
function credits(rulebook: Rulebook, session: ChessSession, grounds: GivenFact[]): Reason[] {
  return new Provenance(rulebook, session).proofOf(...grounds).packs.flatMap((pack) => {
    const name = session.values('pack').find(({ id }) => id === pack)?.name ?? pack
    const reason = described(rulebook, session, allowedByPack.name, { name })
    return reason ? { ...reason, pack } : []
  })
}

/**
 * The packs that give a legal move its way across the board. One that only lifts a ban, changes what
 * the move does, or spells castling differently is not among them.
 */
export function routeCredits(rulebook: Rulebook, session: ChessSession, move: Move): Reason[] {
  const candidate = candidateOf(session, move)
  const { route: id } = candidate.value
  if (session.values('castling').some((castling) => castling.move === id)) return []
  const route = session.facts('route').find(({ value }) => value.route === id)
  return credits(rulebook, session, [route ?? candidate])
}

/** Why a legal move is legal, starting with any pack that it would be illegal without. */
export function permission(rulebook: Rulebook, session: ChessSession, move: Move): Reason[] {
  if (move.isPick) {
    const value = { pick: move.role, square: move.to }
    return descriptions(rulebook, session, { attr: 'choosable', value })
  }
  const candidate = candidateOf(session, move)
  const grounds = [candidate, ...vetoCancellersIn(session)(candidate.value.move)]
  const squares = [move.from ?? [], move.to].flat()
  const own = descriptions(rulebook, session, candidate)
  const general = own.length > 0 ? [] : (described(rulebook, session, playable.name, {}) ?? [])
  const added = [credits(rulebook, session, grounds), general].flat()
  return [...added.map((reason) => ({ ...reason, squares })), ...own]
}
