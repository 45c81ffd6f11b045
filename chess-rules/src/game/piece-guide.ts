// How a kind of piece moves, read from what the productions derive for an empty board.
import type { ChessSession } from '../vocabulary/session'
import { fileOf, rankOf, squaresOf, type BoardSize } from '../vocabulary/squares'
import type { Colour, Piece, SquareName } from '../vocabulary/types'
import { engineOf } from './engine'
import type { Game } from './game'
import { kindReaches, type KindReach } from './kind-reaches'

/** The squares that a piece gets to on the same terms. */
export interface Way {
  readonly moves: boolean
  readonly captures: boolean
  /** How many pieces it must jump on the way. */
  readonly screens: number
  /** It lands just beyond the piece that it jumps, and not anywhere beyond. */
  readonly hop: boolean
  readonly squares: readonly SquareName[]
}

export interface PieceGuide {
  /** The square that shows most of what the piece can do. */
  readonly from: SquareName
  /** Those that need no piece to jump come first. */
  readonly ways: readonly Way[]
  /** Squares that it passes and cannot stop on, where a piece would block it. */
  readonly passes: readonly SquareName[]
}

type Kind = Pick<Piece, 'role' | 'colour'>

function placesFor(session: ChessSession, board: BoardSize, kind: Kind): SquareName[] {
  const region = session
    .values('region')
    .filter(({ role, colour }) => role === kind.role && colour === kind.colour)
    .map(({ square }) => square)
  const barriers = new Set(session.values('barrier').map(({ square }) => square))
  return (region.length > 0 ? region : squaresOf(board)).filter((square) => !barriers.has(square))
}

/** A gait that every kind has, such as a portal's, tells of the board and not of the piece. */
function gaitsOfAll(session: ChessSession, kindCount: number): Set<string> {
  const strides = session.values('stride')
  const users = (gait: string): number =>
    new Set(strides.filter((stride) => stride.gait === gait).map(({ role }) => role)).size
  return new Set(
    strides.map(({ gait }) => gait).filter((gait) => kindCount > 1 && users(gait) === kindCount),
  )
}

/** Higher is better, and each number counts only where those before it are level. */
function merits(
  square: SquareName,
  reaches: readonly KindReach[],
  { files, ranks }: BoardSize,
  colour: Colour,
): number[] {
  const [file, rank] = [fileOf(square), rankOf(square)]
  return [
    new Set(reaches.map(({ track }) => track)).size,
    new Set(reaches.map(({ to }) => to)).size,
    -Math.hypot(file - (files + 1) / 2, rank - (ranks + 1) / 2),
    colour === 'white' ? -rank : rank,
    -file,
  ]
}

const byMerit = (one: readonly number[], other: readonly number[]): number =>
  one.map((merit, place) => (other[place] ?? 0) - merit).find((lead) => lead !== 0) ?? 0

/** A square that one gait moves to and another captures on is one that the piece does both on. */
function waysOf(reaches: readonly KindReach[]): Way[] {
  const ways = new Map<string, Way>()
  for (const { to, screens, hop } of reaches) {
    const alike = reaches.filter((r) => r.to === to && r.screens === screens && r.hop === hop)
    const [moves, captures] = [alike.some((r) => r.moves), alike.some((r) => r.captures)]
    const key = [screens, hop, !moves, !captures].join()
    const squares = [...new Set([...(ways.get(key)?.squares ?? []), to])]
    squares.sort((a, b) => fileOf(a) - fileOf(b) || rankOf(a) - rankOf(b))
    ways.set(key, { moves, captures, screens, hop, squares })
  }
  return [...ways].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, way]) => way)
}

/**
 * Where a piece could go on an empty board, under the game's variant, presets and packs. Moves that
 * need other pieces, such as castling, are not among them, and vetoes are not taken away. `null` if
 * the game has no such kind.
 */
export function pieceGuide(game: Game, kind: Kind): PieceGuide | null {
  if (!game.description().kinds.some(({ role }) => role === kind.role)) return null
  return guideOf(game, kind, kindReaches(engineOf(game).session, kind))
}

/** The guide to some of a kind's reaches, from the best of `places`, or else of the whole board. */
export function guideOf(
  game: Game,
  kind: Kind,
  reaches: readonly KindReach[],
  places: readonly SquareName[] = [],
): PieceGuide | null {
  const { session } = engineOf(game)
  const board = game.description()
  const common = gaitsOfAll(session, board.kinds.length)
  const [best] = placesFor(session, board, kind)
    .filter((square) => places.length === 0 || places.includes(square))
    .map((square) => {
      const own = reaches.filter(({ from, gait }) => from === square && !common.has(gait))
      return { square, merits: merits(square, own, board, kind.colour) }
    })
    .sort((a, b) => byMerit(a.merits, b.merits))
  if (!best) return null
  const shown = reaches.filter(
    ({ from, path, screens }) => from === best.square && path.length >= screens,
  )
  const passed = new Set(shown.flatMap(({ path, screens }) => (screens === 0 ? path : [])))
  for (const { to } of shown) passed.delete(to)
  return { from: best.square, ways: waysOf(shown), passes: [...passed].sort() }
}
