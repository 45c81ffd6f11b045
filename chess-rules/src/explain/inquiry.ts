import type { Bindings, Condition, Json, Rule, WhyNot } from '@paratype/rete'
import { isExpression, isVariable } from '../packs/conditions'
import type { Rulebook } from '../packs/rulebook'
import { piecesOf, type ChessSession } from '../vocabulary/session'
import { OFF_BOARD } from '../vocabulary/squares'
import type { Piece, Reason } from '../vocabulary/types'
import { sentence } from './sentence'

export type Fields = Readonly<Record<string, Json>>
export type Path = readonly string[]

/** Where one production, or one alternative of its OR, stops short of a move. */
export interface Stop {
  readonly rule: Rule
  readonly failure: WhyNot
  /** The condition's own sentence. */
  readonly reason: Reason | null
  /** How many of the production's conditions held. */
  readonly progress: number
  /** The absence of what it derives has a sentence already, and this is the cause. */
  readonly isCause: boolean
  readonly isAlternative: boolean
  /** The line that was tried, if it is a matter of one. */
  readonly path: Path | null
}

type Context = Pick<Stop, 'isCause' | 'path'>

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
    if (term !== undefined && JSON.stringify(known) !== JSON.stringify(value)) return null
  }
  return bindings
}

function knownFields(condition: Condition, bindings: Bindings): Fields {
  const terms = Object.entries(fieldsOf('attr' in condition ? condition.value : null))
  const resolved = terms.map(
    ([field, term]) => [field, isVariable(term) ? bindings[term.slice(1)] : term] as const,
  )
  return Object.fromEntries(
    resolved.filter(
      ([, value]) => value !== undefined && (typeof value !== 'object' || Array.isArray(value)),
    ),
  ) as Fields
}

const followsTrack = ({ when }: Rule): boolean =>
  when.some((condition) => 'attr' in condition && ['reach', 'hop'].includes(condition.attr))

/**
 * Works back from `legal`, asking each production that could offer one move where it stops. The move
 * must be `asked` meanwhile.
 */
export class Inquiry {
  readonly stops: Stop[] = []
  private readonly asked = new Set<string>()
  private readonly mover: Piece | undefined
  /** The lines on which the piece could make the move, and its other tracks. */
  private readonly ways: readonly Bindings[]

  /** `follows` may say that a missing fact is worth asking about, though it is not about the move. */
  constructor(
    private readonly rulebook: Rulebook,
    private readonly session: ChessSession,
    private readonly isWithinBudget: () => boolean,
    private readonly meant: { readonly move: Fields; readonly isCastling: boolean },
    private readonly follows: (attr: string) => boolean = () => false,
  ) {
    const mover = piecesOf(session).find(({ square }) => square === meant.move['from'])
    this.mover = mover
    const ways = session.values('way')
    const others = (mover ? session.values('stride') : [])
      .filter(({ role, colour }) => role === mover?.role && colour === mover.colour)
      .filter(({ track }) => !ways.some((way) => way.track === track))
    this.ways = [
      ...ways,
      ...[...new Set(others.map(({ track }) => track))].map((track) => ({ track })),
    ]
    this.ask('legal', meant.move)
  }

  /** Why no fact of `attr` has these fields. */
  ask(attr: string, wanted: Fields, context: Context = { isCause: false, path: null }): void {
    const question = JSON.stringify([attr, Object.entries(wanted).sort()])
    if (this.asked.has(question) || !this.isAboutMove(attr, wanted)) return
    this.asked.add(question)
    for (const rule of this.rulebook.rules.values()) {
      const given = rule.derive?.attr === attr ? unify(rule, wanted) : null
      for (const way of given ? this.waysOf(rule, given) : []) {
        const failure = this.isWithinBudget() && this.session.whyNot(rule.name, way)
        const path = (followsTrack(rule) && (way['path'] as Path | undefined)) || context.path
        if (failure) this.hear(rule, failure, { ...context, path }, null)
      }
    }
  }

  /** Unless it is told both ends of the move, a production would answer for some other move. */
  private isAboutMove(attr: string, wanted: Fields): boolean {
    const { move, isCastling } = this.meant
    if (isCastling && attr === 'route') return false
    // A production for another kind of piece would say that this one is not there.
    const { mover } = this
    const isOthers = (field: 'role' | 'colour'): boolean =>
      field in wanted && wanted[field] !== mover?.[field]
    if (mover && wanted['from'] === mover.square && (isOthers('role') || isOthers('colour')))
      return false
    // A compulsory move lacks this one's squares, which says nothing against a move that exists.
    const isThisMove = (one: Fields): boolean =>
      Object.entries(move).every(([field, value]) => one[field] === value)
    if (attr === 'candidate' && this.session.values('candidate').some(isThisMove)) return false
    const hasEnds = 'to' in wanted && ('from' in wanted || move['from'] === OFF_BOARD)
    return hasEnds || this.follows(attr)
  }

  /** The engine tells of one failed match, and each of a piece's ways may fail for its own reason. */
  private waysOf(rule: Rule, given: Bindings): Bindings[] {
    if ('track' in given || !followsTrack(rule) || this.ways.length === 0) return [given]
    return this.ways.map((way) => ({ ...given, ...way }))
  }

  /** `before` is how far the production had got at the OR of which this is an alternative. */
  private hear(rule: Rule, failure: WhyNot, context: Context, before: number | null): void {
    const { condition, bindings, blockers, alternatives, index } = failure
    const { otherwise = '' } = condition
    const reason = sentence(this.rulebook, this.session, rule.name, otherwise, bindings, blockers)
    const progress = (before ?? 0) + index
    this.stops.push({ rule, failure, reason, progress, isAlternative: before !== null, ...context })
    if ('attr' in condition) {
      const isCause = context.isCause || reason !== null
      this.ask(condition.attr, knownFields(condition, bindings), { ...context, isCause })
    }
    // An OR's own sentence speaks for all of its alternatives.
    for (const alternative of reason ? [] : (alternatives ?? []))
      this.hear(rule, alternative, context, progress)
  }
}
