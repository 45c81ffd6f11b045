import type { GivenFact } from '@paratype/rete'
import { moveId } from '../moves'
import { untyped } from '../position'
import type { ChessSession, Rulebook } from '../rules/rulebook'
import type { Move, Reason } from '../types'
import { descriptions } from './objections'
import { packOfRule, Provenance } from './provenance'

/** The facts that cancel a veto which FIDE's rules put on the move. */
function pardons(session: ChessSession, move: string): GivenFact[] {
  const reasons = session
    .values('veto')
    .filter((veto) => veto.move === move)
    .map(({ reason }) => reason)
  return [
    ...session.facts('suspended').filter(({ value }) => reasons.includes(value.rule)),
    ...session
      .facts('waiver')
      .filter(({ value }) => value.move === move && reasons.includes(value.reason)),
  ]
}

/** Why a legal move is legal, starting with any pack that it would be illegal without. */
export function permission(rulebook: Rulebook, session: ChessSession, move: Move): Reason[] {
  const id = moveId(session, move)
  const candidate = session.facts('candidate').find(({ value }) => value.move === id) as GivenFact
  const squares = [move.from ?? [], move.to].flat()
  const own = descriptions(rulebook, session, candidate)
  const usual =
    own.length > 0 ? own : [{ rule: 'fide/playable', text: 'This move is legal.', squares }]

  const provenance = new Provenance(rulebook, session)
  const grounds = [candidate, ...pardons(session, id)]
  const packs = new Set(grounds.flatMap((fact) => provenance.packsBehind(fact)))
  const derivers = grounds.flatMap((fact) =>
    untyped(session)
      .supports(fact)
      .map(({ rule }) => rule),
  )
  const credits = [...packs].map((pack) => ({
    rule: derivers.find((rule) => packOfRule(rule) === pack) ?? (usual[0] as Reason).rule,
    text: `Allowed by ${session.values('pack').find(({ id }) => id === pack)?.name ?? pack}.`,
    squares,
    pack,
  }))
  return [...credits, ...usual]
}
