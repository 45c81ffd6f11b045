import type { Fact, Id, Rule } from '@paratype/rete'
import { everyCondition, isVariable } from '../packs/conditions'
import type { SquareName } from '../vocabulary/types'

const ENTITY = ''

/** A value's parts, each with its place: the attribute, and the field if it is a record. */
const partsOf = ({ attr, value }: { attr: string; value?: unknown }): [string, unknown][] =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.entries(value).map(([field, part]) => [`${attr}.${field}`, part])
    : [[attr, value]]

/**
 * The attributes and fields that hold a piece's id. An id is a number like any other, so these are
 * found from the productions: a place holds ids if some variable joins it to one that does.
 */
function entityPlaces(rules: Iterable<Rule>): Set<string> {
  const joins = [...rules].flatMap(({ when, derive }) => {
    const terms = everyCondition(when).flatMap(([condition]): [string, unknown][] =>
      'attr' in condition ? [[ENTITY, condition.id], ...partsOf(condition)] : [],
    )
    const places = new Map<string, string[]>()
    for (const [place, term] of derive ? [...terms, ...partsOf(derive)] : terms) {
      if (isVariable(term)) places.set(term, [...(places.get(term) ?? []), place])
    }
    return [...places.values()]
  })
  const found = new Set([ENTITY])
  for (const known of found) {
    for (const join of joins) if (join.includes(known)) join.forEach((place) => found.add(place))
  }
  return found
}

/** Whether a fact names the square, a move from it or to it, or the piece that stands on it. */
export function mentioning(
  square: SquareName,
  piece: Id | undefined,
  rules: Iterable<Rule>,
): (fact: Fact) => boolean {
  const places = entityPlaces(rules)
  // No digit may follow, as a10 starts with a1.
  const other = '[a-l]\\d\\d?'
  const squareOrMove = new RegExp(`^(${square}|(${square}${other}|(${other}|\\D@)${square})\\D?)$`)
  const names = (part: unknown): boolean =>
    Array.isArray(part) ? part.some(names) : typeof part === 'string' && squareOrMove.test(part)
  return (fact) =>
    fact.id === piece ||
    partsOf(fact).some(([place, part]) => names(part) || (part === piece && places.has(place)))
}
