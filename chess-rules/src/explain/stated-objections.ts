import type { Fact, Support } from '@paratype/rete'
import type { Rulebook } from '../packs/rulebook'
import { untyped, type ChessSession } from '../vocabulary/session'
import type { Reason } from '../vocabulary/types'
import { MOST_SUPPORTS } from './descriptions'
import { Provenance } from './provenance'
import { described, quoting } from './sentence'

export interface StatedObjection {
  readonly reason: Reason
  readonly order: number
  readonly path: readonly string[]
  readonly replaces: readonly string[]
}

const supportsOf = (session: ChessSession, fact: Fact): Support[] =>
  untyped(session).supports(fact).slice(0, MOST_SUPPORTS)

/** `{cause}` is what the production behind a match's last fact says, and `{pack}` is whose it is. */
function say(rulebook: Rulebook, session: ChessSession, match: Support): Reason[] {
  const { rule, bindings, facts } = match
  const [template = '', last] = [rulebook.rules.get(rule)?.description, facts.at(-1) as Fact]
  const fill = (more = {}): Reason | null =>
    described(rulebook, session, rule, { ...bindings, ...more })
  if (template.includes('{cause}')) {
    const [cause] = supportsOf(session, last).flatMap(
      (support) => described(rulebook, session, support.rule, support.bindings) ?? [],
    )
    return cause ? quoting((words) => fill({ cause: words }), [cause]) : []
  }
  if (!template.includes('{pack}')) return [fill() ?? []].flat()
  const giver = new Provenance(rulebook, session).proofOf(last).packs[0]
  return [fill({ pack: session.values('pack').find(({ id }) => id === giver)?.name }) ?? []].flat()
}

/** The `objection` facts, each in the words of the first of its productions that can speak. */
export function statedObjections(
  rulebook: Rulebook,
  session: ChessSession,
  topic?: string,
): StatedObjection[] {
  return session
    .facts('objection')
    .filter(({ value }) => value.topic === (topic ?? value.topic))
    .slice(0, MOST_SUPPORTS)
    .flatMap((fact) => {
      for (const match of supportsOf(session, fact)) {
        const [reason] = say(rulebook, session, match)
        if (reason) return { ...fact.value, reason }
      }
      return []
    })
}
