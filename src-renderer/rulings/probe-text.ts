// What the rules did in a game, in a player's words. The inspector has the figures.
import type { PackProbe } from '@paratype/chess'

type Probed = Pick<PackProbe, 'name' | 'hits' | 'opportunities' | 'taken'>

/** Fewer moves than this can be listed, even if they are the whole game. */
const FEW = 6

export const isThroughout = ({ hits }: Probed, plyCount: number): boolean =>
  hits.length > FEW && hits.length > plyCount / 2

/** It follows the rule's name, which may be singular or plural. */
export function storyOf(rule: Probed, plyCount: number): string {
  if (isThroughout(rule, plyCount)) return 'shaped the whole game.'
  if (rule.hits.length > 0) return 'came into play here:'
  return rule.opportunities > 0 ? 'offered moves that nobody played.' : 'never came into play.'
}

/** The rule that mattered most is the first. */
export function headlineOf(rules: readonly Probed[], plyCount: number): string {
  const [first, ...others] = rules.filter(({ hits }) => hits.length > 0)
  const [only] = rules
  if (!first)
    return only && rules.length === 1
      ? `${only.name} never came into play`
      : 'The extra rules never came into play'
  if (others.length > 0)
    return `${first.name} and ${others.length === 1 ? 'one more rule' : `${others.length} more rules`} came into play`
  return `${first.name} ${isThroughout(first, plyCount) ? 'shaped the whole game' : 'came into play'}`
}
