import type { Rule } from '@paratype/rete'
import { everyCondition } from './conditions'

export const placeholdersIn = (text: string): string[] =>
  [...text.matchAll(/\{([^{}]*)\}/g)].map(([, name = '']) => name)

/** The names of the variables that a rule has anywhere. */
export const variablesOf = ({ when }: Rule): string[] => [
  ...new Set([...JSON.stringify(when).matchAll(/"\?(\w+)"/g)].map(([, name = '']) => name)),
]

/** The first placeholder in a rule's sentences that nothing could fill, and its place in the rule. */
export function unfillable(rule: Rule): [place: string, problem: string] | undefined {
  const variables = variablesOf(rule)
  const sentences = [
    { place: 'description', text: rule.description, implied: ['target'] },
    ...everyCondition(rule.when).map(([{ otherwise }, place]) => ({
      place: `${place}.otherwise`,
      text: otherwise,
      implied: ['target', 'blocker', 'obstacles', 'is|are'],
    })),
  ]
  for (const { place, text = '', implied } of sentences) {
    const name = placeholdersIn(text).find((n) => !variables.includes(n) && !implied.includes(n))
    if (name === undefined) continue
    const known = variables.map((variable) => `{${variable}}`).join(', ') || 'none'
    return [place, `{${name}} is not a variable of this rule, which has ${known}.`]
  }
  return undefined
}
