import type { Condition } from '@paratype/rete'

export type Pattern = Extract<Condition, { attr: string }>

/** The key under which a NOT, an EXISTS or an aggregate keeps its inner conditions. */
function inner(condition: Condition): [key: string, conditions: readonly Condition[]] | null {
  if ('where' in condition) return ['where', condition.where]
  if ('not' in condition) return ['not', condition.not]
  return 'exists' in condition ? ['exists', condition.exists] : null
}

/** Every condition at any depth, with its place in the rule. */
export function everyCondition(
  conditions: readonly Condition[],
  place = 'when',
): [Condition, string][] {
  return conditions.flatMap((condition, i): [Condition, string][] => {
    const at = `${place}[${i}]`
    const nested = inner(condition)
    return [[condition, at], ...(nested ? everyCondition(nested[1], `${at}.${nested[0]}`) : [])]
  })
}

export function mapPatterns(
  conditions: readonly Condition[],
  map: (pattern: Pattern) => Pattern,
): Condition[] {
  return conditions.map((condition) => {
    if ('attr' in condition) return map(condition)
    const nested = inner(condition)
    return nested ? { ...condition, [nested[0]]: mapPatterns(nested[1], map) } : condition
  })
}
