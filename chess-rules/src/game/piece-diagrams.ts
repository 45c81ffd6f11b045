import type { Colour, Piece, SquareName } from '../vocabulary/types'
import { engineOf } from './engine'
import type { Game } from './game'
import { kindReaches } from './kind-reaches'
import { guideOf, type PieceGuide } from './piece-guide'

export interface PieceDiagram {
  readonly colour: Colour
  /** The moves that it always has, or with those that it has on its first move, or only on `zone`. */
  readonly when: 'always' | 'first' | 'zone'
  readonly zone: readonly SquareName[]
  readonly guide: PieceGuide
}

/** A diagram of a piece's usual moves, and one more for each time or place that gives it others. */
export function pieceDiagrams(game: Game, kind: Pick<Piece, 'role' | 'colour'>): PieceDiagram[] {
  const { session } = engineOf(game)
  const { colour } = kind
  const reaches = kindReaches(session, kind)
  const firstOnly = new Set(session.values('firstOnly').map(({ gait }) => gait))
  const gaitSquares = session.values('gaitSquare').filter((one) => one.colour === colour)

  const groups = new Map<string, Omit<PieceDiagram, 'guide'> & { gaits: string[] }>()
  groups.set('always', { colour, when: 'always', zone: [], gaits: [] })
  for (const gait of new Set(reaches.map((reach) => reach.gait))) {
    const zone = gaitSquares.flatMap((one) => (one.gait === gait ? one.square : [])).sort()
    const when = firstOnly.has(gait) ? 'first' : zone.length > 0 ? 'zone' : 'always'
    const key = [when, ...zone].join()
    groups.set(key, { colour, when, zone, gaits: [...(groups.get(key)?.gaits ?? []), gait] })
  }

  const usual = groups.get('always')?.gaits ?? []
  const homes = game.pieces().filter((piece) => piece.role === kind.role && piece.colour === colour)
  return [...groups.values()].flatMap(({ gaits, ...diagram }) => {
    const places = diagram.when === 'first' ? homes.map(({ square }) => square) : diagram.zone
    const shown = reaches.filter(({ gait }) => usual.includes(gait) || gaits.includes(gait))
    const guide = guideOf(game, kind, shown, places)
    return guide ? { ...diagram, guide } : []
  })
}
