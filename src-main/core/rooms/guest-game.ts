import { paceOf } from '@paratype/chess'
import type { GameState } from '@paratype/relay'
import type { LiveGame } from '../live-game'
import type { GuestRecord } from './seat-record'

/** The host's game differs from ours. Asking for all of it again may mend that. */
export class Mismatch extends Error {}

/** The host has acted in the guest's name. */
export class Overreach extends Error {}

type Consents = Pick<GuestRecord, 'consent' | 'resigned'>

/** Plays one of the host's moves. `own` is the move that the guest has sent, if any. */
export function followMove(game: LiveGame, uci: string, own: string | undefined | null): void {
  if (own !== null && game.chess.turn() === game.seat && uci !== own) {
    throw new Overreach(`it plays ${uci} for you`)
  }
  try {
    game.play(uci)
  } catch (cause) {
    throw new Mismatch((cause as Error).message.replace(/\.$/, ''), { cause })
  }
}

export function followEnding(
  game: LiveGame,
  ending: GameState['ending'],
  consents: Consents | null,
): void {
  if (ending === null || game.chess.result() !== null) return
  if (consents) {
    const { type } = ending
    if (type === 'agreement' && consents.consent !== 'draw')
      throw new Overreach('it claims a draw that you did not agree to')
    if (type === 'resignation' && ending.by === game.seat && !consents.resigned)
      throw new Overreach('it resigns for you')
    if (type === 'declared' || (type === 'time' && (!game.clock || ending.winner !== undefined)))
      throw new Overreach('it ends the game without cause')
  }
  game.end(ending)
}

export function checkHash(game: LiveGame, hash: string): void {
  if (game.chess.hash() !== hash)
    throw new Mismatch('its position is not the one that its moves lead to')
}

/**
 * Brings a game that holds only confirmed moves to the host's state. `consents` is `null` for the
 * game that the guest first joins, whose past it takes on trust.
 */
export function followState(
  game: LiveGame,
  state: GameState,
  consents: Consents | null,
  pending?: string,
): void {
  const known = game.uciMoves
  if (state.from > known.length) throw new Mismatch('it skips some moves')
  const moves = [...known.slice(0, state.from), ...state.moves]
  const differs = known.findIndex((uci, i) => uci !== moves[i])
  const kept = differs < 0 ? known.length : differs
  const mayTakeBack = consents?.consent === 'takeback' ? 2 : 0
  if (known.length - kept > mayTakeBack)
    throw new Overreach('it takes back moves without your consent')
  if (game.ending !== null && (state.ending === null || kept < moves.length)) {
    throw new Overreach('it goes on after the game has ended')
  }
  for (let plies = known.length; plies > kept; plies--) game.undo()
  const keepPace = paceOf(game.at())
  moves.slice(kept).forEach((uci, i) => {
    keepPace()
    followMove(game, uci, consents && (kept + i === known.length ? pending : undefined))
  })
  followEnding(game, state.ending, consents)
  checkHash(game, state.hash)
}
