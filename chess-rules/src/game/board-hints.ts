// What a board shows to help the player. It is all read from the productions, and decides nothing.
import { descriptions } from '../explain/descriptions'
import { routeCredits } from '../explain/permission'
import { moveOfChoice } from '../kernel/playable-moves'
import type { Move, Reason, SquareName } from '../vocabulary/types'
import { blamingRules } from './blaming-rules'
import { engineOf } from './engine'
import type { Game } from './game'

/** A king and its partner, whatever their kinds are called. */
export interface CastlingPair {
  readonly king: SquareName
  readonly rook: SquareName
  /** The square that the castling's UCI ends in, or `null` if the two are at home and have lost the right. */
  readonly to: SquareName | null
}

/** Both sides', whether or not they can castle now. */
export function castlingPairs(game: Game): CastlingPair[] {
  const { session } = engineOf(game)
  if (session.values('suspended').some(({ rule }) => rule === 'castling')) return []
  const names = session.values('castlingName')
  const entitled = session.values('castlingPlan').map(({ from, rookFrom, rook }) => ({
    king: from,
    rook: rookFrom,
    to: names.find((name) => name.rook === rook)?.to ?? null,
  }))
  const pieces = session.values('piece')
  const stands = (colour: string, role: string, square: string): boolean =>
    pieces.some((one) => one.colour === colour && one.role === role && one.square === square)
  const atHome = session
    .values('castlingHome')
    .filter(
      ({ colour, king, rook }) =>
        !entitled.some((pair) => pair.rook === rook) &&
        session
          .values('castles')
          .some(
            (roles) =>
              roles.colour === colour &&
              stands(colour, roles.king, king) &&
              stands(colour, roles.rook, rook),
          ),
    )
  return [...entitled, ...atHome.map(({ king, rook }) => ({ king, rook, to: null }))]
}

/** The squares of attacked royal pieces, also where the rules have no check. */
export const attackedSquares = (game: Game): SquareName[] =>
  engineOf(game)
    .session.values('attacked')
    .map(({ square }) => square)

/** What attacks them. */
export function explainAttacks(game: Game): Reason[] {
  const { rulebook, session } = engineOf(game)
  return session.facts('attacked').flatMap((attack) => descriptions(rulebook, session, attack))
}

/** The moves between two squares that the piece has as things stand, whoever is to move and whatever forbids them. */
export function candidatesBetween(game: Game, from: SquareName, to: SquareName): Move[] {
  const { session } = engineOf(game)
  return session
    .values('candidate')
    .filter(
      (candidate) => (candidate.from === from && candidate.to === to) || candidate.to === from,
    )
    .map((candidate) => moveOfChoice(session, candidate))
    .filter((move) => (move.castling ?? `${move.from}${move.to}`) === from + to)
}

/** The presets and packs without which the piece would have no way to that square. */
export function creditsFor(game: Game, move: Move): Reason[] {
  const { rulebook, session } = engineOf(game)
  return blamingRules(() => routeCredits(rulebook, session, move))
}
