import type { PlyView } from '../../src-main/core/api/view'

export interface MoveRow {
  readonly number: number
  /** Indexes into the plies. */
  white?: number
  black?: number
}

/** One row to a move number. A game may begin with Black's move. */
export function moveRows(plies: readonly PlyView[]): MoveRow[] {
  const rows: MoveRow[] = []
  plies.forEach(({ number, colour }, ply) => {
    const last = rows.at(-1)
    if (last && colour === 'black' && last.black === undefined) last.black = ply
    else rows.push({ number, [colour]: ply })
  })
  return rows
}
