import type { Fact } from '@paratype/rete'
import type { Fields } from '../explain/inquiry'
import type { Meant } from '../explain/meaning'
import { GAME } from '../vocabulary/schema'
import { piecesOf, type ChessSession } from '../vocabulary/session'
import { listFacts } from './fact-lists'
import type { Moment, StageView } from './views'

function reachesOf(session: ChessSession, { from, to }: Fields): Fact[] {
  const mover = piecesOf(session).find(({ square }) => square === from)
  const tracks = session
    .values('stride')
    .filter(({ role, colour }) => role === mover?.role && colour === mover.colour)
    .map(({ track }) => track)
  return session
    .facts('reach')
    .filter(({ value }) => value.from === from && value.to === to && tracks.includes(value.track))
}

/** How far a move gets, with the facts that say so. */
export function stagesOf(
  session: ChessSession,
  { asked, move: named }: Meant,
  moment: Moment,
  isAsWritten: (move: string) => boolean,
): StageView[] {
  const move = named ?? { from: asked.from, to: asked.to }
  const isOfMove = ({ value }: { value: Fields }): boolean =>
    Object.entries(move).every(([field, wanted]) => (value[field] ?? wanted) === wanted)
  const candidates = session
    .facts('candidate')
    .filter((fact) => isOfMove(fact) && isAsWritten(fact.value.move))
  const isAboutIt = ({ value }: { value: { move: string } }): boolean =>
    candidates.some((candidate) => candidate.value.move === value.move)
  const vetoes = session.facts('veto').filter(isAboutIt)
  const refused = session.facts('refused').filter(isAboutIt)
  const cancellers = [
    ...session.facts('waiver').filter(isAboutIt),
    ...session
      .facts('suspended')
      .filter(({ value }) => vetoes.some((veto) => veto.value.reason === value.rule)),
  ]
  const legal = session.facts('legal').filter(isAboutIt)
  const duties = session
    .facts('compelled')
    .filter(({ value }) => legal.length === 0 && value.colour === session.get(GAME, 'turn'))
  const reaches = reachesOf(session, move)
  const routes = [...session.facts('route'), ...session.facts('target')].filter(isOfMove)

  const stages: [StageView['name'], holds: boolean, Fact[]][] = [
    ['reach', reaches.length > 0, reaches],
    ['route or target', routes.length > 0, routes],
    ['candidate', candidates.length > 0, candidates],
    ['veto', refused.length < candidates.length, [...vetoes, ...cancellers]],
    ['legal', legal.length > 0, [...legal, ...duties]],
  ]
  const furthest = stages.findLastIndex(([, holds]) => holds)
  // Castling, drops and moves on the spot begin as candidates.
  const failed = Math.max(furthest + 1, asked.kind === 'move' && asked.from !== asked.to ? 0 : 2)
  return stages.map(([name, holds, facts], i) => ({
    name,
    state: holds ? 'passed' : i < failed ? 'not needed' : i === failed ? 'failed' : 'not reached',
    facts: listFacts(i > failed ? [] : facts, moment),
  }))
}
