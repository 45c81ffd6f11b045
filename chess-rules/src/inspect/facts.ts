import type { Condition, Fact, GivenFact } from '@paratype/rete'
import { Provenance } from '../explain/provenance'
import { engineOf } from '../game/engine'
import type { Game } from '../game/game'
import { everyCondition } from '../packs/conditions'
import { isSquare } from '../vocabulary/squares'
import { clipped, LIMITS, listed } from './bounds'
import { positionAt, sessionAt } from './copies'
import { changingAttributes, factsOf, groupFacts, listFacts, searchFacts } from './fact-lists'
import { mentioning } from './mentions'
import { nameOfPack, NO_PACK } from './packs'
import type { FactAddress, FactsReport, SupportReport } from './views'
import { conditionLines } from './wording'

export function reportFacts(
  game: Game,
  ply: number,
  square: string | null,
  search: string,
): FactsReport {
  if (square !== null && !isSquare(square, game.description()))
    throw new RangeError(`${JSON.stringify(square)} is not a square.`)
  const { rules, fixed, facts: given } = engineOf(game).rulebook
  const session = positionAt(game, ply)
  const piece = game
    .at(ply)
    .pieces()
    .find((standing) => standing.square === square)
  const isAbout = square ? mentioning(square, piece?.id, rules.values()) : () => true
  const chosen = (facts: Fact[]): readonly Fact[] => searchFacts(facts.filter(isAbout), search)
  const changing = changingAttributes(session)
  const unchanging = [...new Set([...fixed, ...given.map(({ attr }) => attr)])].filter(
    (attr) => !changing.has(attr),
  )
  return {
    base: listFacts(chosen(session.facts()), { ply }),
    derived: groupFacts(chosen(factsOf(session, changing)), { ply }),
    fixed: groupFacts(chosen(factsOf(session, unchanging)), { ply }),
  }
}

/** A NOT, or an OR with one in it: a support does not say which of its alternatives held. */
const needsAbsence = (condition: Condition): boolean =>
  'not' in condition ||
  ('or' in condition && everyCondition([condition]).some(([inner]) => 'not' in inner))

/** One level of the tree. Asking level by level keeps answers small, and copes with cycles. */
export function reportSupport(game: Game, address: FactAddress): SupportReport {
  const { attr, value, ...moment } = address
  const { rulebook } = engineOf(game)
  const session = sessionAt(game, moment)
  const fact = { attr, value } as GivenFact
  const supports = session.supports(fact)
  const isGiven = supports.length === 0
  if (isGiven && !session.why(fact))
    throw new RangeError(`That "${attr}" fact does not hold at ply ${moment.ply}.`)
  const givenBy = isGiven
    ? (new Provenance(rulebook, rulebook.blank).proofOf(fact).packs[0] ?? NO_PACK)
    : null
  return {
    givenBy,
    giverName: givenBy && nameOfPack(rulebook, givenBy),
    matches: listed(supports, LIMITS.matches, ({ rule, bindings, facts }) => ({
      rule,
      facts: listFacts(facts, moment),
      absent: (rulebook.rules.get(rule)?.when ?? [])
        .filter(needsAbsence)
        .slice(0, LIMITS.facts)
        .map((condition) => clipped(conditionLines(condition, bindings).join('\n'))),
    })),
  }
}
