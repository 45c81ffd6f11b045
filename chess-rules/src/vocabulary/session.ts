import type { Session } from '@paratype/rete'
import { WALL } from './placement'
import type { ChessSchema } from './schema'
import type { Piece } from './types'

export type ChessSession = Session<ChessSchema>

/** The same session, for attributes that packs declare. */
export function untyped(session: ChessSession): Session {
  const erased: unknown = session
  return erased as Session
}

export const piecesOf = (session: ChessSession): Piece[] =>
  session
    .facts('piece')
    .filter(({ value }) => value.role !== WALL.role)
    .map(({ id, value }) => ({ id, ...value }) as Piece)
