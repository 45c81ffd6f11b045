// What a FEN's ranks show before its variant is known.
import { placementOf } from '../vocabulary/placement'

export const ranksOf = (fen: string): string[] => placementOf(fen).split('/')

export const widthOf = (rank: string): number =>
  (rank.match(/\d+|[^~+]/g) ?? []).reduce((sum, cell) => sum + (Number(cell) || 1), 0)

/** The width of most ranks, so that a slip in one does not change it. */
export const usualWidth = (ranks: readonly string[]): number =>
  ranks.map(widthOf).sort((a, b) => a - b)[(ranks.length - 1) >> 1] ?? 0

/** Each rank has what it has at the start, and some in another order. */
export function isRearranged(fen: string, start: string): boolean {
  const sorted = (text: string): string =>
    ranksOf(text)
      .map((rank) => [...rank].sort().join(''))
      .join()
  return placementOf(fen) !== placementOf(start) && sorted(fen) === sorted(start)
}
