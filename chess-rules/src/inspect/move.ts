import type { Fact, Session } from '@paratype/rete'
import type { Game } from '../game/game'
import { attributesRead } from '../packs/conditions'
import { clipped, LIMITS, listed } from './bounds'
import { copyAt, firingsOf, showing } from './copies'
import { changingAttributes, factsOf, groupFacts, keyOf, searchFacts, viewFact } from './fact-lists'
import type { ChangeView, FiringView, Moment, MoveReport } from './views'
import { valueText } from './wording'

const derivedFacts = (session: Session): Map<string, Fact> =>
  new Map(factsOf(session, changingAttributes(session)).map((fact) => [keyOf(fact), fact]))

function baseChanges(before: Session, after: Session): ChangeView[] {
  const facts = [...before.facts(), ...after.facts()]
  const places = new Map(facts.map((fact) => [JSON.stringify([fact.attr, fact.id]), fact]))
  return [...places.values()].flatMap(({ id, attr }) => {
    const [was = null, is = null] = [before, after].map((session) => {
      const value = session.get(id, attr)
      return value === undefined ? null : valueText(value)
    })
    return was === is ? [] : { id, attr, before: was && clipped(was), after: is && clipped(is) }
  })
}

/** The derived facts that a firing reads, and those that hold only in the middle of the move. */
function causesOf(
  rule: string,
  session: Session,
  moment: Moment,
  isPassing: (key: string) => boolean,
): FiringView['causes'] {
  const read = attributesRead(session.rules.find(({ name }) => name === rule)?.when ?? [])
  const isRead = ({ attr }: Fact): boolean => read.includes(attr)
  const causes = [...derivedFacts(session)].filter(([key, fact]) => isRead(fact) || isPassing(key))
  const unplaced = new Map(causes.slice(0, LIMITS.groups))
  const items: FiringView['causes']['items'][number][] = []
  const place = (fact: Fact): void => {
    if (!unplaced.delete(keyOf(fact))) return
    const supports = session.supports(fact)
    for (const { facts } of supports) facts.forEach(place)
    const rules = [...new Set(supports.map((support) => support.rule))]
    items.push({ fact: viewFact(fact, moment), rules: rules.slice(0, LIMITS.matches) })
  }
  unplaced.forEach(place)
  return { items, total: causes.length }
}

export function reportMove(game: Game, ply: number, search: string): MoveReport {
  if (ply < 1) throw new RangeError('No move leads to the starting position.')
  const [after, before] = [showing(copyAt(game, ply)), showing(copyAt(game, ply - 1))]
  const [old, fresh] = [derivedFacts(before), derivedFacts(after)]
  const isPassing = (key: string): boolean => !old.has(key) && !fresh.has(key)
  const firings = Array.from(firingsOf(game, ply), ([rule, session], firing) => ({
    rule,
    causes: causesOf(rule, session, { ply, firing }, isPassing),
  }))
  const onlyIn = (these: typeof old, others: typeof old): readonly Fact[] =>
    searchFacts(
      [...these].flatMap(([key, fact]) => (others.has(key) ? [] : fact)),
      search,
    )
  return {
    changes: listed(baseChanges(before, after), LIMITS.groups, (change) => change),
    firings: listed(firings, LIMITS.matches, (firing) => firing),
    added: groupFacts(onlyIn(fresh, old), { ply }),
    removed: groupFacts(onlyIn(old, fresh), { ply: ply - 1 }),
  }
}
