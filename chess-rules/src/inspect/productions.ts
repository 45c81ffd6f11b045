import type { NetworkNode } from '@paratype/rete'
import { engineOf } from '../game/engine'
import type { Game } from '../game/game'
import { DISPLAY_ATTRIBUTES } from '../game/markers'
import { clipped, LIMITS, listed, searchFor } from './bounds'
import { positionAt } from './copies'
import { nameOfPack, packOf } from './packs'
import type { Listed, NetworkReport, ProductionView } from './views'
import { actionText, conditionLines } from './wording'

const isEnd = ({ kind }: NetworkNode): boolean => kind === 'derive' || kind === 'production'

/** A search that is a production's whole name finds it alone. */
export function reportProductions(game: Game, ply: number, search: string): Listed<ProductionView> {
  const { rules } = engineOf(game).rulebook
  const ends = positionAt(game, ply).network().filter(isEnd)
  const counts = new Map(ends.map(({ subject, tokens }) => [subject, tokens]))
  const isFound = searchFor(search)
  const found = [...rules.values()].flatMap((rule) => {
    const { name, description = null } = rule
    const when = rule.when.flatMap((condition) => conditionLines(condition))
    const then = actionText(rule)
    const isWanted = rules.has(search)
      ? name === search
      : isFound([name, description, ...when, then].join('\n'))
    return isWanted ? { name, description, when, then } : []
  })
  return listed(found, LIMITS.productions, ({ name, description, when, then }) => ({
    name,
    description: description && clipped(description),
    when: listed(when, LIMITS.facts, clipped),
    then: clipped(then),
    matches: counts.get(name) ?? null,
  }))
}

function labelOf(node: NetworkNode): string {
  const { kind, subject, tests } = node
  const step = isEnd(node) ? subject : subject ? `${kind} ${subject}` : `end ${kind}`
  return clipped(tests.length > 0 ? `${step} if ${tests.join(', ')}` : step)
}

/**
 * If these rules have no pack or production named `wanted`, it shows the last pack that affects
 * play. A pack that only draws markers would be a dull first sight.
 */
export function reportNetwork(game: Game, ply: number, wanted: string): NetworkReport {
  const network = positionAt(game, ply).network()
  const rules = network.filter(isEnd).map(({ subject }) => subject)
  const packs = [...new Set(rules.map(packOf))]
  const { rulebook } = engineOf(game)
  const draws = (rule: string): boolean =>
    DISPLAY_ATTRIBUTES.includes(rulebook.rules.get(rule)?.derive?.attr ?? '')
  const plays = rules.findLast((rule) => !draws(rule)) ?? ''
  const scope = [...packs, ...rules].includes(wanted) ? wanted : packOf(plays)
  const inScope = (rule: string): boolean => rule === scope || packOf(rule) === scope
  const nodes = network.filter((node) => node.rules.some(inScope))
  return {
    scope,
    packs: listed(packs, LIMITS.groups, (id) => {
      const own = rules.filter((rule) => packOf(rule) === id)
      return { id, name: nameOfPack(rulebook, id), rules: listed(own, LIMITS.productions, String) }
    }),
    nodes: listed(nodes, LIMITS.nodes, (node) => ({
      id: node.id,
      parent: node.parent,
      label: labelOf(node),
      rule: isEnd(node) ? node.subject : null,
      users: listed(node.rules, LIMITS.facts, String),
      matches: node.kind === 'pattern' ? null : node.tokens,
      linked: node.linked,
    })),
  }
}
