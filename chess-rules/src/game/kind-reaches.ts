import type { ValueOf } from '@paratype/rete'
import type { ChessSchema } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'
import type { Piece } from '../vocabulary/types'

export type KindReach = ValueOf<ChessSchema, 'stride'> & ValueOf<ChessSchema, 'reach'>

/** Everywhere that one side's kind of piece could go, from any square of an empty board. */
export function kindReaches(
  session: ChessSession,
  { role, colour }: Pick<Piece, 'role' | 'colour'>,
): KindReach[] {
  const reaches = session.values('reach')
  return session
    .values('stride')
    .filter((stride) => stride.role === role && stride.colour === colour)
    .filter(({ moves, captures }) => moves || captures)
    .flatMap((stride) =>
      reaches.filter(({ track }) => track === stride.track).map((to) => ({ ...stride, ...to })),
    )
}
