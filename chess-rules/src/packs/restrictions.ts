import type { Rule } from '@paratype/rete'
import { placeholdersIn, variablesOf } from './placeholders'

/** What a production does to a player by deriving each of these. */
const RESTRICTIONS = new Map([
  ['veto', 'forbids this move'],
  ['compulsory', 'demands another move'],
  ['barrier', 'blocks the way'],
])

export const isRestriction = (attr: string): boolean => RESTRICTIONS.has(attr)

/** Whether the rule has a variable for each placeholder. `{target}` is filled in without one. */
function canFill(description: string, rule: Rule): boolean {
  const variables = ['target', ...variablesOf(rule)]
  return placeholdersIn(description).every((name) => /\W|^$/.test(name) || variables.includes(name))
}

/** A pack need not describe its restrictions, and a player must still learn whose they are. */
export function withDescribedRestriction(rule: Rule): Rule {
  const { name, description = '', derive } = rule
  const effect = RESTRICTIONS.get(derive?.attr ?? '')
  if (effect === undefined || (description.trim() !== '' && canFill(description, rule))) return rule
  return { ...rule, description: `The rule "${name}" ${effect}.` }
}
