import type { Bindings, Condition, Fact, GivenFact, Json, Rule } from '@paratype/rete'
import type { Rulebook } from '../packs/rulebook'
import { workBudget, WORK_LIMITS } from '../packs/work-limits'
import { untyped, type ChessSession } from '../vocabulary/session'
import { OFF_BOARD } from '../vocabulary/squares'
import type { Reason } from '../vocabulary/types'
import { sentence } from './sentence'

type Fields = Readonly<Record<string, Json>>

interface Objection {
  readonly reason: Reason
  /** How far the match got. The nearest miss is the most useful. */
  readonly progress: number
}

/** A fact that stands in the way says more than one that is missing. */
const OBSTACLE = 100

/** A pack can give one fact thousands of supports, and nobody reads so many reasons. */
const MOST_SUPPORTS = 64

const UNDESCRIBED: Readonly<Record<string, string>> = {
  veto: 'forbids this move',
  compulsory: 'demands another move',
  barrier: 'blocks the way',
}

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

function distinct(reasons: readonly Reason[]): Reason[] {
  const said = new Set<string>()
  return reasons.filter(({ text }) => !said.has(text) && said.add(text))
}

/** The nearest productions behind a derived fact that describe themselves. */
export function descriptions(rulebook: Rulebook, session: ChessSession, fact: GivenFact): Reason[] {
  let frontier: readonly GivenFact[] = [fact]
  const isWithinBudget = workBudget(session, WORK_LIMITS.explanation)
  for (let depth = 0; depth < 4 && frontier.length > 0; depth++) {
    const supports = frontier
      .flatMap((known) => (isWithinBudget() ? untyped(session).supports(known) : []))
      .slice(0, MOST_SUPPORTS)
    const reasons = supports.flatMap(({ rule, bindings }) => {
      const description = rulebook.rules.get(rule)?.description
      const described = description && sentence(session, rule, description, bindings)
      if (described) return described
      // A pack need not describe its restrictions, and the player still learns whose they are.
      const attr = rulebook.rules.get(rule)?.derive?.attr ?? ''
      return attr in UNDESCRIBED
        ? { rule, text: `The rule "${rule}" ${UNDESCRIBED[attr]}.`, squares: [] }
        : []
    })
    if (reasons.length > 0) return distinct(reasons)
    frontier = supports.flatMap(({ facts }) => facts.slice(0, depth === 0 ? undefined : 1))
  }
  return []
}

/** A line that may not capture does not say why, but rests on any ban that took its captures. */
const bansBehind = (session: ChessSession, blockers: readonly Fact[]): Fact[] =>
  blockers
    .filter(({ attr }) => attr === 'line')
    .slice(0, MOST_SUPPORTS)
    .flatMap((line) => untyped(session).supports(line))
    .flatMap(({ facts }) => facts.filter(({ attr }) => attr === 'disarmed'))

function gather(
  rulebook: Rulebook,
  session: ChessSession,
  move: Fields,
  isWithinBudget: () => boolean,
): Objection[] {
  const found: Objection[] = []
  const asked = new Set<string>()
  const isDrop = move['from'] === OFF_BOARD

  const blame = (blockers: readonly Fact[], progress: number): void => {
    for (const blocker of blockers.slice(0, MOST_SUPPORTS)) {
      if (!isWithinBudget()) return
      found.push(
        ...descriptions(rulebook, session, blocker).map((reason) => ({ reason, progress })),
      )
    }
  }
  // `depth` counts the missing facts above that have a text of their own, which this may improve on.
  const ask = (attr: string, wanted: Fields, depth = 0): void => {
    const question = JSON.stringify([attr, Object.entries(wanted).sort()])
    // Asked of less than the whole move, a rule would answer for some other one.
    if (asked.has(question) || !('to' in wanted && ('from' in wanted || isDrop))) return
    asked.add(question)
    for (const rule of rulebook.rules.values()) {
      const given = rule.derive?.attr === attr ? unify(rule, wanted) : null
      const failure = given && isWithinBudget() && session.whyNot(rule.name, given)
      if (!failure) continue
      const { index, condition, bindings, blockers } = failure
      const isObstacle = !('attr' in condition) || depth > 0
      const isCapture = condition.otherwise?.includes('{target}') ?? false
      const progress = index + OBSTACLE * (Number(isObstacle) + Number(isCapture))
      const reason =
        condition.otherwise && sentence(session, rule.name, condition.otherwise, bindings, blockers)
      if (reason) found.push({ reason, progress })
      else if ('not' in condition) blame(blockers, progress)
      if (reason && isCapture) blame(bansBehind(session, blockers), progress + 1)
      if ('attr' in condition)
        ask(condition.attr, knownFields(condition, bindings), depth + Number(Boolean(reason)))
    }
  }

  ask('legal', move)
  return found
}

/**
 * Why no production allows any of the moves that could be meant, nearest miss first. Of several,
 * only those that something stands in the way of are worth a word.
 */
export function objections(
  rulebook: Rulebook,
  session: ChessSession,
  moves: readonly Fields[],
): Reason[] {
  const isWithinBudget = workBudget(session, WORK_LIMITS.explanation)
  const found = moves.flatMap((move) => gather(rulebook, session, move, isWithinBudget))
  const obstacles = found.filter(({ progress }) => progress >= OBSTACLE)
  const telling = obstacles.length > 0 || moves.length > 1 ? obstacles : found
  return distinct(telling.sort((a, b) => b.progress - a.progress).map(({ reason }) => reason))
}
