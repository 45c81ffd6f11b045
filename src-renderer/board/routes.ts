// Which of the view's legal moves a player means by taking a piece from one place to another.
import type { Move, Role, SquareName } from '@paratype/chess'
import type { GameView } from '../../src-main/core/api/view'
import { movesOfPieces } from './standing-moves'

/** Where a move begins: a square, or a slot in the pocket of the side to move. */
export type Origin = string

export const pocketSlot = (role: Role): Origin => `@${role}`
export const isPocketSlot = (origin: Origin): boolean => origin.startsWith('@')
const originOf = ({ from, role }: Move): Origin => from ?? pocketSlot(role)

export interface Route {
  readonly from: Origin
  readonly to: SquareName
}

type Playable = Pick<GameView, 'description' | 'legalMoves' | 'castlings'>

/** Set if the route takes a king onto its rook. */
export const castlingOn = (
  { castlings }: Playable,
  { from, to }: Route,
): { readonly to: SquareName | null } | undefined =>
  castlings.find(({ king, rook }) => king === from && rook === to)

/** The route as the rules name it, which differs for a king that is taken onto its rook. */
export const named = (game: Playable, route: Route): Route => ({
  from: route.from,
  to: castlingOn(game, route)?.to ?? route.to,
})

export function movesOn(game: Playable, route: Route): Move[] {
  const { from, to } = named(game, route)
  const moves = movesOfPieces(game)
  const onRoute = moves.filter((move) => originOf(move) === from && move.to === to)
  // Castling is one choice, whether the king or the rook is moved to begin it.
  const routeOf = (move: Move): string => move.castling ?? originOf(move) + move.to
  const routes = onRoute.map(routeOf)
  return moves.filter((move) => routes.includes(routeOf(move)))
}

/** Where a piece can be put down, which for a king includes each rook that it can castle with. */
export function targetsOf(game: Playable, origin: Origin | null): Set<SquareName> {
  const squares = movesOfPieces(game).flatMap((move) => (originOf(move) === origin ? move.to : []))
  const rooks = game.castlings.flatMap(({ king, rook, to }) =>
    king === origin && to && squares.includes(to) ? rook : [],
  )
  return new Set([...squares, ...rooks])
}
