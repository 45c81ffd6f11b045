import type { ValueOf } from '@paratype/rete'
import { GAME, type ChessSchema } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'
import { isSquare, type BoardSize } from '../vocabulary/squares'
import { SHAPES, TONES, type Marker, type Status } from '../vocabulary/types'

const MAX_MARKERS = 512

/** The attributes whose facts are only drawn. */
export const DISPLAY_ATTRIBUTES = ['marker', 'status', 'flash']

/** Leaves out what cannot be drawn, which only a player's pack can derive. */
export const drawable = (
  markers: readonly ValueOf<ChessSchema, 'marker'>[],
  board: BoardSize,
): Marker[] =>
  markers
    .filter(
      ({ square, shape, tone }) =>
        isSquare(square, board) && SHAPES.includes(shape as never) && TONES.includes(tone as never),
    )
    .slice(0, MAX_MARKERS) as Marker[]

export interface Display {
  readonly markers: readonly Marker[]
  readonly statuses: readonly Status[]
}

/** Markers and statuses are derived only while `showing` holds, so that they cost a move nothing. */
export function displayOf(session: ChessSession, board: BoardSize): Display {
  return session.speculate(() => {
    session.insert(GAME, 'showing', true)
    return {
      markers: drawable(session.values('marker'), board),
      statuses: session.values('status').slice(0, 16) as Status[],
    }
  })
}
