import type { GivenFact } from '@paratype/rete'
import { moveId } from '../fide/playable-moves'
import type { Rulebook } from '../packs/rulebook'
import { packOfRule } from '../vocabulary/rule-names'
import { GAME } from '../vocabulary/schema'
import { untyped, type ChessSession } from '../vocabulary/session'
import type { Move, Reason } from '../vocabulary/types'
import { descriptions } from './objections'
import { Provenance } from './provenance'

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

/** Why a legal move is legal, starting with any pack that it would be illegal without. */
export function permission(rulebook: Rulebook, session: ChessSession, move: Move): Reason[] {
  const id = moveId(move, session.get(GAME, 'turn'))
  const candidate = session.facts('candidate').find(({ value }) => value.move === id) as GivenFact
  const squares = [move.from ?? [], move.to].flat()
  const own = descriptions(rulebook, session, candidate)
  const usual =
    own.length > 0 ? own : [{ rule: 'fide/playable', text: 'This move is legal.', squares }]

  const grounds = [candidate, ...vetoCancellersIn(session)(id)]
  const { packs } = new Provenance(rulebook, session).proofOf(...grounds)
  const derivers = grounds.flatMap((fact) =>
    untyped(session)
      .supports(fact)
      .map(({ rule }) => rule),
  )
  const credits = packs.map((pack) => ({
    rule: derivers.find((rule) => packOfRule(rule) === pack) ?? (usual[0] as Reason).rule,
    text: `Allowed by ${session.values('pack').find(({ id }) => id === pack)?.name ?? pack}.`,
    squares,
    pack,
  }))
  return [...credits, ...usual]
}
