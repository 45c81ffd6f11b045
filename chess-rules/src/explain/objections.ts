import type { Bindings, Condition, Fact, GivenFact, Json, Rule } from '@paratype/rete'
import { untyped } from '../position'
import type { ChessSession, Rulebook } from '../rules/rulebook'
import type { Reason } from '../types'
import { sentence } from './sentence'

type Fields = Readonly<Record<string, Json>>

interface Objection {
  readonly reason: Reason
  /** How far the match got. The nearest miss is the most useful. */
  readonly progress: number
}

/** A fact that stands in the way says more than one that is missing. */
const OBSTACLE = 100

const isVariable = (term: unknown): term is string =>
  typeof term === 'string' && term.startsWith('?')

const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Fields) : {}

/** The bindings under which a rule would derive these fields, or `null` if it never could. */
function unify({ derive }: Rule, wanted: Fields): Bindings | null {
  const bindings: Record<string, Json> = {}
  const head = fieldsOf(derive?.value)
  for (const [field, value] of Object.entries(wanted)) {
    const term = head[field]
    const known = isVariable(term) ? (bindings[term.slice(1)] ??= value) : term
    if (term !== undefined && known !== value) return null
  }
  return bindings
}

function knownFields(condition: Condition, bindings: Bindings): Fields {
  const terms = Object.entries(fieldsOf('attr' in condition ? condition.value : null))
  const resolved = terms.map(
    ([field, term]) => [field, isVariable(term) ? bindings[term.slice(1)] : term] as const,
  )
  return Object.fromEntries(
    resolved.filter(([, value]) => value !== undefined && typeof value !== 'object'),
  ) as Fields
}

const distinct = (reasons: readonly Reason[]): Reason[] =>
  reasons.filter(({ text }, i) => reasons.findIndex((other) => other.text === text) === i)

/** The nearest productions behind a derived fact that describe themselves. */
export function descriptions(rulebook: Rulebook, session: ChessSession, fact: GivenFact): Reason[] {
  let frontier: readonly GivenFact[] = [fact]
  for (let depth = 0; depth < 4 && frontier.length > 0; depth++) {
    const supports = frontier.flatMap((known) => untyped(session).supports(known))
    const reasons = supports.flatMap(({ rule, bindings }) => {
      const description = rulebook.rules.get(rule)?.description
      return (description && sentence(session, rule, description, bindings)) || []
    })
    if (reasons.length > 0) return distinct(reasons)
    frontier = supports.flatMap(({ facts }) => facts.slice(0, depth === 0 ? undefined : 1))
  }
  return []
}

/** Why no production derives a fact with these fields, nearest miss first. */
export function objections(
  rulebook: Rulebook,
  session: ChessSession,
  attr: string,
  wanted: Fields,
): Reason[] {
  const found: Objection[] = []
  const asked = new Set<string>()

  const blame = (blockers: readonly Fact[], progress: number): void => {
    for (const blocker of blockers) {
      found.push(
        ...descriptions(rulebook, session, blocker).map((reason) => ({ reason, progress })),
      )
    }
  }
  const ask = (attr: string, wanted: Fields): void => {
    const question = JSON.stringify([attr, Object.entries(wanted).sort()])
    if (asked.has(question) || !('to' in wanted)) return
    asked.add(question)
    for (const rule of rulebook.rules.values()) {
      const given = rule.derive?.attr === attr ? unify(rule, wanted) : null
      const failure = given && session.whyNot(rule.name, given)
      if (!failure) continue
      const { index, condition, bindings, blockers } = failure
      const progress = index + ('attr' in condition ? 0 : OBSTACLE)
      const reason =
        condition.otherwise && sentence(session, rule.name, condition.otherwise, bindings, blockers)
      if (reason) found.push({ reason, progress })
      else if ('not' in condition) blame(blockers, progress)
      if ('attr' in condition) ask(condition.attr, knownFields(condition, bindings))
    }
  }

  ask(attr, wanted)
  return distinct(found.sort((a, b) => b.progress - a.progress).map(({ reason }) => reason))
}
