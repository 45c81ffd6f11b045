import type { LogEvent, Session } from '@paratype/rete'
import { engineOf } from '../game/engine'
import type { Game } from '../game/game'
import { GAME } from '../vocabulary/schema'
import { untyped } from '../vocabulary/session'
import type { Moment } from './views'

/** A session of its own, so that no question can change the game. */
export const copyAt = (game: Game, ply: number): Session => untyped(engineOf(game.at(ply)).session)

/** Markers and statuses are derived only while someone looks. */
export function showing(session: Session): Session {
  session.transact(() => session.insert(GAME, 'showing', true))
  return session
}

/** The latest position is taken as it is now, so that it includes a resignation. */
export const positionAt = (game: Game, ply: number): Session =>
  showing(
    ply === game.history().length ? untyped(engineOf(game).session).fork() : copyAt(game, ply),
  )

/**
 * Replays a move from the log, pausing before each firing. It gives the same session each time, in
 * the state that the firing saw.
 */
export function* firingsOf(game: Game, ply: number): Generator<[rule: string, session: Session]> {
  const [session, after] = [copyAt(game, ply - 1), copyAt(game, ply)]
  // Moves that were taken back lie in the log between the two.
  const isOfMove = ({ tick }: LogEvent): boolean => tick === after.tick
  for (const event of after.getSince(session.seq).filter(isOfMove)) {
    if (event.type === 'fire') yield [event.rule, session]
    else if (event.type === 'insert') session.insert(event.id, event.attr, event.value)
    else session.retract(event.id, event.attr)
  }
}

export function sessionAt(game: Game, { ply, firing }: Moment): Session {
  if (firing === undefined) return positionAt(game, ply)
  let index = 0
  for (const [, session] of firingsOf(game, ply)) if (index++ === firing) return session
  throw new RangeError(`Ply ${ply} has firings 0 to ${index - 1}, not ${firing}.`)
}
