import type { PlyView } from '../../src-main/core/api/view'

export interface MoveRow {
  readonly number: number
  /** The steps of each side's turn, as indexes into the plies. */
  readonly white: number[]
  readonly black: number[]
}

/** One row to a move number, or two if something is to be read between its turns. A game may begin with Black's move. */
export function moveRows(
  plies: readonly PlyView[],
  hasAside: (ply: number) => boolean = () => false,
): MoveRow[] {
  const rows: MoveRow[] = []
  plies.forEach(({ number, colour }, ply) => {
    const row = rows.at(-1)
    const isParted = colour === 'black' && row?.black.length === 0 && row.white.some(hasAside)
    if (row?.number !== number || isParted) rows.push({ number, white: [], black: [] })
    rows.at(-1)?.[colour].push(ply)
  })
  return rows
}
