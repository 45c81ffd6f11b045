import type { Fact, WhyNot } from '@paratype/rete'
import { otherWay } from '../kernel/asking'
import type { Rulebook } from '../packs/rulebook'
import { GAME } from '../vocabulary/schema'
import { piecesOf, untyped, type ChessSession } from '../vocabulary/session'
import { fileOf } from '../vocabulary/squares'
import type { Reason } from '../vocabulary/types'
import { descriptions, MOST_SUPPORTS } from './descriptions'
import { Inquiry, type Path, type Stop } from './inquiry'
import type { Meant } from './meaning'
import { described, quoting } from './sentence'
import { statedObjections } from './stated-objections'

/** A reason, and how much it is worth hearing. */
export interface Objection {
  readonly reason: Reason
  /** Something is in the way, which says more than that something is missing. */
  readonly isObstacle: boolean
  readonly path: Path | null
  /** What a production that states an objection gives it. Otherwise 0. */
  readonly order: number
  /** An enemy stands where the move ends, and this is why it cannot be captured. */
  readonly stopsCapture: boolean
  /** How many of its production's conditions held. The nearest miss is the most useful. */
  readonly progress: number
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

function objectionsAt(
  rulebook: Rulebook,
  session: ChessSession,
  { rule, failure, reason, progress, isCause, path }: Stop,
  endsOnEnemy: boolean,
  isWithinBudget: () => boolean,
): Objection[] {
  const isObstacle = isCause || !isMissingFact(failure)
  const stopsCapture = isObstacle && endsOnEnemy && rule.derive?.attr === 'target'
  const relevance = { isObstacle, path, order: 0, stopsCapture, progress }
  const blame = (blockers: readonly Fact[], more = 0): Objection[] =>
    blockers
      .slice(0, MOST_SUPPORTS)
      .flatMap((blocker) => (isWithinBudget() ? descriptions(rulebook, session, blocker) : []))
      .map((blamed) => ({ ...relevance, reason: blamed, progress: progress + more }))
  if (!reason) return 'not' in failure.condition ? blame(failure.blockers) : []
  const causes = stopsCapture ? blame(disarmingsBehind(session, failure.blockers), 1) : []
  return [{ ...relevance, reason }, ...causes]
}

const lacksLine = ({ failure: { condition } }: Stop): boolean =>
  'attr' in condition && ['stride', 'reach', 'hop'].includes(condition.attr)

/** The gait only moves where a capture is meant, or the reverse. */
const isWrongDeed = ({ failure: { condition } }: Stop): boolean =>
  'args' in condition && condition.args.some((arg) => arg === '?moves' || arg === '?captures')

/** A piece's other gaits, and its moves where a capture is meant, fail for reasons beside the point. */
function toThePoint(stops: readonly Stop[], endsOnEnemy: boolean): Stop[] {
  const onLine = stops.filter((stop) => stop.reason && stop.path && !lacksLine(stop))
  const attacks = endsOnEnemy ? onLine.filter(({ rule }) => rule.derive?.attr === 'target') : []
  // What a cannon's slide cannot do, its jump can, and the reverse.
  const isLeftToOtherGait = (stop: Stop): boolean =>
    isWrongDeed(stop) &&
    onLine.some(
      ({ rule, path, progress, failure }) =>
        rule === stop.rule &&
        String(path) === String(stop.path) &&
        progress > stop.progress &&
        failure.bindings['screens'] !== stop.failure.bindings['screens'],
    )
  const isNeedless = (stop: Stop): boolean =>
    (onLine.length > 0 && lacksLine(stop)) ||
    isLeftToOtherGait(stop) ||
    (stop.rule.derive?.attr === 'route' &&
      attacks.some(({ path }) => String(path) === String(stop.path)))
  return stops.filter((stop) => !isNeedless(stop))
}

/** The lines that something blocks: the shortest first and, of equals, one that crosses no edge. */
function blockedWays(found: readonly Objection[], { from, to }: Meant['asked']): string[] {
  const filesCrossed = (path: Path): number =>
    [from, ...path].reduce((sum, at, i) => sum + Math.abs(fileOf(at) - fileOf(path[i] ?? to)), 0)
  const paths = found.flatMap(({ path, isObstacle }) => (path && isObstacle ? [path] : []))
  paths.sort((a, b) => a.length - b.length || filesCrossed(a) - filesCrossed(b))
  return [...new Set(paths.map(String))]
}

/** Why no production allows a move, the most relevant first. The move must be `asked` meanwhile. */
export function objections(
  rulebook: Rulebook,
  session: ChessSession,
  meant: Meant,
  isWithinBudget: () => boolean,
): Objection[] {
  const { asked, move } = meant
  const turn = session.get(GAME, 'turn')
  const endsOnEnemy = piecesOf(session).some(
    ({ square, colour }) => square === asked.to && colour !== turn,
  )
  const isCastling = asked.kind === 'castling'
  const stops = move
    ? new Inquiry(rulebook, session, isWithinBudget, { move, isCastling }).stops
    : []
  const stated = statedObjections(rulebook, session)
  const isReplaced = ({ reason, path }: Objection): boolean =>
    stated.some(
      (by) => by.replaces.includes(reason.rule) && String(path ?? by.path) === String(by.path),
    )
  const found = [
    ...stated.map((each) => ({ ...each, isObstacle: true, stopsCapture: false, progress: 0 })),
    ...toThePoint(stops, endsOnEnemy)
      .flatMap((stop) => objectionsAt(rulebook, session, stop, endsOnEnemy, isWithinBudget))
      .filter((objection) => !isReplaced(objection)),
  ]
  const ways = blockedWays(found, asked)
  const wayOf = ({ path }: Objection): number => (path ? ways.indexOf(String(path)) : 0)
  const said = new Set<string>()
  return found
    .sort(
      (a, b) =>
        Number(b.isObstacle) - Number(a.isObstacle) ||
        wayOf(a) - wayOf(b) ||
        a.order - b.order ||
        Number(b.stopsCapture) - Number(a.stopsCapture) ||
        b.progress - a.progress,
    )
    .filter(({ reason }) => !said.has(reason.text) && said.add(reason.text))
    .flatMap((objection) => {
      if (wayOf(objection) < 1) return objection
      const say = (cause: string): Reason | null =>
        described(rulebook, session, otherWay.name, { to: asked.to, cause })
      return quoting(say, [objection.reason]).map((reason) => ({ ...objection, reason }))
    })
}
