import type { Condition, Expression, GivenFact, Rule } from '@paratype/rete'

export type Pattern = Extract<Condition, { attr: string }>

export const isVariable = (term: unknown): term is `?${string}` =>
  typeof term === 'string' && term.startsWith('?')

export const isExpression = (term: unknown): term is Expression =>
  typeof term === 'object' && term !== null && 'call' in term && 'args' in term

/** The key under which a NOT, an EXISTS or an aggregate keeps its inner conditions. */
function inner(condition: Condition): [key: string, conditions: readonly Condition[]] | null {
  if ('where' in condition) return ['where', condition.where]
  if ('not' in condition) return ['not', condition.not]
  return 'exists' in condition ? ['exists', condition.exists] : null
}

/** An alternative of an OR is a list of conditions, or one by itself. */
const isList = (
  alternative: Condition | readonly Condition[],
): alternative is readonly Condition[] => Array.isArray(alternative)

type Placed = [condition: Condition, place: string]

function within(condition: Condition, place: string): Placed[] {
  if ('or' in condition) {
    return condition.or.flatMap((alternative, i) => {
      const at = `${place}.or[${i}]`
      return isList(alternative)
        ? everyCondition(alternative, at)
        : [[alternative, at], ...within(alternative, at)]
    })
  }
  const nested = inner(condition)
  return nested ? everyCondition(nested[1], `${place}.${nested[0]}`) : []
}

/** Every condition at any depth, with its place in the rule. */
export function everyCondition(conditions: readonly Condition[], place = 'when'): Placed[] {
  return conditions.flatMap((condition, i): Placed[] => {
    const at = `${place}[${i}]`
    return [[condition, at], ...within(condition, at)]
  })
}

export const attributesRead = (conditions: readonly Condition[]): string[] =>
  everyCondition(conditions).flatMap(([condition]) => ('attr' in condition ? condition.attr : []))

/** Keeps the shape of the conditions, so that a place in an error is the place in the author's file. */
export function mapPatterns(
  conditions: readonly Condition[],
  map: (pattern: Pattern) => Pattern,
): Condition[] {
  function mapped(condition: Condition): Condition {
    if ('attr' in condition) return map(condition)
    if ('or' in condition) {
      const or = condition.or.map((one) => (isList(one) ? one.map(mapped) : mapped(one)))
      return { ...condition, or }
    }
    const nested = inner(condition)
    return nested ? { ...condition, [nested[0]]: nested[1].map(mapped) } : condition
  }
  return conditions.map(mapped)
}

/** Each fact that is given outright, and the head of each rule that derives one. */
export const statedBy = (part: {
  readonly facts: readonly GivenFact[]
  readonly rules: readonly Rule[]
}): { attr: string; value: unknown }[] => [
  ...part.facts,
  ...part.rules.flatMap(({ derive }) => derive ?? []),
]
