import type { Bindings, Condition, Fact, Json, Rule, WhyNot } from '@paratype/rete'
import { isExpression, isVariable } from '../packs/conditions'
import { variablesOf } from '../packs/placeholders'
import type { Rulebook } from '../packs/rulebook'
import { WORK_LIMITS, workBudget } from '../packs/work-limits'
import { GAME } from '../vocabulary/schema'
import { piecesOf, untyped, type ChessSession } from '../vocabulary/session'
import { OFF_BOARD } from '../vocabulary/squares'
import type { Reason } from '../vocabulary/types'
import { descriptions, distinct, MOST_SUPPORTS } from './descriptions'
import { sentence } from './sentence'

type Fields = Readonly<Record<string, Json>>

/** How much an objection is worth hearing. Each field counts only where those before it are equal. */
interface Relevance {
  /** An enemy stands where the move ends, and this is why it cannot be captured. */
  readonly stopsCapture: boolean
  /** Something is in the way, which says more than that something is missing. */
  readonly isObstacle: boolean
  /** How many of its production's conditions held. The nearest miss is the most useful. */
  readonly progress: number
}

interface Objection extends Relevance {
  readonly reason: Reason
}

const mostRelevantFirst = (a: Relevance, b: Relevance): number =>
  Number(b.stopsCapture) - Number(a.stopsCapture) ||
  Number(b.isObstacle) - Number(a.isObstacle) ||
  b.progress - a.progress

const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Fields) : {}

/** The bindings under which a rule would derive these fields, or `null` if it never could. */
function unify({ derive }: Rule, wanted: Fields): Bindings | null {
  const bindings: Record<string, Json> = {}
  const head = fieldsOf(derive?.value)
  for (const [field, value] of Object.entries(wanted)) {
    const term = head[field]
    if (isExpression(term)) continue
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

const isMissingFact = ({ condition, alternatives }: WhyNot): boolean =>
  alternatives?.every(isMissingFact) ?? 'attr' in condition

/** A stride that may not capture does not say why, but its proof holds any `disarmed` fact that is the cause. */
const disarmingsBehind = (session: ChessSession, blockers: readonly Fact[]): Fact[] =>
  blockers
    .filter(({ attr }) => attr === 'stride')
    .slice(0, MOST_SUPPORTS)
    .flatMap((stride) => untyped(session).supports(stride))
    .flatMap(({ facts }) => facts.filter(({ attr }) => attr === 'disarmed'))

/** Works back from `legal`, asking each production that could offer one move where it stops. */
class Inquiry {
  readonly objections: Objection[] = []
  private readonly asked = new Set<string>()
  private readonly isDrop: boolean
  private readonly endsOnEnemy: boolean
  /** Those of the piece that is to move. */
  private readonly tracks: readonly string[]

  constructor(
    private readonly rulebook: Rulebook,
    private readonly session: ChessSession,
    private readonly isWithinBudget: () => boolean,
    move: Fields,
  ) {
    const turn = session.get(GAME, 'turn')
    this.isDrop = move['from'] === OFF_BOARD
    this.endsOnEnemy = piecesOf(session).some(
      ({ square, colour }) => square === move['to'] && colour !== turn,
    )
    const mover = piecesOf(session).find(({ square }) => square === move['from'])
    this.tracks = session
      .values('stride')
      .filter(({ role, colour }) => role === mover?.role && colour === mover.colour)
      .map(({ track }) => track)
    this.ask('legal', move, false)
  }

  /**
   * Why no fact of `attr` has these fields. `isCause` is set if its absence has a sentence already:
   * what is found here is then the cause of that, and counts as an obstacle.
   */
  private ask(attr: string, wanted: Fields, isCause: boolean): void {
    const question = JSON.stringify([attr, Object.entries(wanted).sort()])
    // Unless it is told both ends of the move, a production would answer for some other move.
    if (this.asked.has(question) || !('to' in wanted && ('from' in wanted || this.isDrop))) return
    this.asked.add(question)
    for (const rule of this.rulebook.rules.values()) {
      const given = rule.derive?.attr === attr ? unify(rule, wanted) : null
      for (const way of given ? this.waysOf(rule, given) : []) {
        const failure = this.isWithinBudget() && this.session.whyNot(rule.name, way)
        if (failure) this.hear(rule, failure, failure.index, isCause)
      }
    }
  }

  /** The engine tells of one failed match, and each of a piece's tracks may fail for its own reason. */
  private waysOf(rule: Rule, given: Bindings): Bindings[] {
    const isOpen = !('track' in given) && variablesOf(rule).includes('track')
    if (!isOpen || this.tracks.length === 0) return [given]
    return [...new Set(this.tracks)].map((track) => ({ ...given, track }))
  }

  private hear(rule: Rule, failure: WhyNot, progress: number, isCause: boolean): void {
    const { session } = this
    const { condition, bindings, blockers, alternatives } = failure
    const reason =
      condition.otherwise &&
      sentence(this.rulebook, session, rule.name, condition.otherwise, bindings, blockers)
    const isObstacle = isCause || !isMissingFact(failure)
    const stopsCapture = isObstacle && this.endsOnEnemy && rule.derive?.attr === 'target'
    const relevance = { stopsCapture, isObstacle, progress }

    if (reason) this.objections.push({ reason, ...relevance })
    else if ('not' in condition) this.blame(blockers, relevance)
    if (reason && stopsCapture)
      this.blame(disarmingsBehind(session, blockers), { ...relevance, progress: progress + 1 })

    if ('attr' in condition)
      this.ask(condition.attr, knownFields(condition, bindings), isCause || Boolean(reason))
    // An OR's own sentence speaks for all of its alternatives.
    for (const alternative of reason ? [] : (alternatives ?? []))
      this.hear(rule, alternative, progress + alternative.index, isCause)
  }

  private blame(blockers: readonly Fact[], relevance: Relevance): void {
    for (const blocker of blockers.slice(0, MOST_SUPPORTS)) {
      if (!this.isWithinBudget()) return
      for (const reason of descriptions(this.rulebook, this.session, blocker))
        this.objections.push({ reason, ...relevance })
    }
  }
}

/**
 * Why no production allows any of the moves that could be meant, the most relevant first. If several
 * moves could be meant, only obstacles are given: that the others are no moves at all is not news.
 */
export function objections(
  rulebook: Rulebook,
  session: ChessSession,
  moves: readonly Fields[],
): Reason[] {
  const isWithinBudget = workBudget(session, WORK_LIMITS.explanation)
  const found = moves.flatMap(
    (move) => new Inquiry(rulebook, session, isWithinBudget, move).objections,
  )
  const obstacles = found.filter(({ isObstacle }) => isObstacle)
  const telling = obstacles.length > 0 || moves.length > 1 ? obstacles : found
  return distinct(telling.sort(mostRelevantFirst).map(({ reason }) => reason))
}
