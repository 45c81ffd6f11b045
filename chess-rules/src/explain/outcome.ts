import type { GivenFact } from '@paratype/rete'
import { ruledOut } from '../kernel/asking'
import { PUT_ATTACKER } from '../options/enemy-puts'
import type { Rulebook } from '../packs/rulebook'
import { WORK_LIMITS, workBudget } from '../packs/work-limits'
import { packOfRule } from '../vocabulary/rule-names'
import { GAME } from '../vocabulary/schema'
import { untyped, type ChessSession } from '../vocabulary/session'
import type { Reason } from '../vocabulary/types'
import { descriptions, distinct, MOST_SUPPORTS } from './descriptions'
import { between, eachMeant } from './meaning'
import { objections } from './objections'
import { described, quoting } from './sentence'

/** The outcome that became the result, if there is one. Others may hold too, but did not end the game. */
export function decisiveOutcome(session: ChessSession): GivenFact[] {
  const [result] = session.values('result')
  return session
    .facts('outcome')
    .filter(({ value }) => value.winner === result?.winner && value.reason === result.reason)
    .sort((a, b) => a.value.priority - b.value.priority)
    .slice(0, 1)
}

/** A few reasons show why a side has no move, and more would only be a list. */
const MOST_HINDRANCES = 3

/** Moves that look safe, since all that would attack the royal piece is a piece that they set down. */
function spoiltByPuts(session: ChessSession): { move: string }[] {
  const moves = session
    .values('put')
    .flatMap(({ move, colour, owner }) =>
      colour !== owner && colour === session.get(GAME, 'turn') ? move : [],
    )
  const hasNoOtherVeto = (move: string): boolean =>
    session
      .facts('veto')
      .filter(({ value }) => value.move === move)
      .flatMap((veto) => untyped(session).supports(veto))
      .every(({ rule }) => rule === PUT_ATTACKER)
  return [...new Set(moves)]
    .slice(0, MOST_SUPPORTS)
    .filter(hasNoOtherVeto)
    .map((move) => ({ move }))
}

function vetoedEscapes(rulebook: Rulebook, session: ChessSession): Reason[] {
  const isWithinBudget = workBudget(session, WORK_LIMITS.explanation)
  const said = new Set<string>()
  return [...session.queryAll(ruledOut), ...spoiltByPuts(session)]
    .slice(0, MOST_SUPPORTS)
    .flatMap(({ move }) => {
      const refused = { attr: 'refused', value: { move } }
      const [cause] = isWithinBudget() ? descriptions(rulebook, session, refused) : []
      if (!cause || said.has(cause.text)) return []
      said.add(cause.text)
      const say = (words: string): Reason | null =>
        described(rulebook, session, ruledOut.name, { move, cause: words })
      return quoting(say, [cause])
    })
}

/** What a pack has against a mated royal piece's taking its attacker, where that is no candidate. */
function deniedCaptures(rulebook: Rulebook, session: ChessSession): Reason[] {
  const isWithinBudget = workBudget(session, WORK_LIMITS.explanation)
  const checked = session.values('check').map(({ square }) => square)
  const candidates = session.values('candidate')
  return session
    .values('threat')
    .filter(({ square, blockers, screens }) => checked.includes(square) && blockers === screens)
    .flatMap(({ square, attacker }) => {
      const to = session.get(attacker, 'piece')?.square
      if (!to || candidates.some((one) => one.from === square && one.to === to)) return []
      return eachMeant(rulebook, session, between(square, to), (meant) =>
        objections(rulebook, session, meant, isWithinBudget),
      ).flat()
    })
    .flatMap(({ reason, stopsCapture }) => (stopsCapture && packOfRule(reason.rule) ? reason : []))
}

/** Why the game ended and, if a side has no move, what besides royal safety has left it none. */
export function resultReasons(rulebook: Rulebook, session: ChessSession): Reason[] {
  const [outcome] = decisiveOutcome(session)
  if (!outcome) return []
  // A tie-break makes sense only after the draw that it decides.
  const causes =
    untyped(session)
      .supports(outcome)[0]
      ?.facts.filter(({ attr }) => attr === 'outcome') ?? []
  const reasons = [...causes, outcome].flatMap((fact) => descriptions(rulebook, session, fact))
  const isStuck = untyped(session)
    .supports(outcome)
    .some(({ facts }) => facts.some(({ attr }) => attr === 'stuck'))
  if (!isStuck) return reasons
  const hindrances = [...vetoedEscapes(rulebook, session), ...deniedCaptures(rulebook, session)]
  return [...reasons, ...distinct(hindrances).slice(0, MOST_HINDRANCES)]
}
