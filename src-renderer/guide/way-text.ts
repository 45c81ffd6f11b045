import type { PieceGuide, Way } from '@paratype/chess'

export const PASSES_TEXT = 'Blocked by a piece here'

export function wayText({ moves, captures, screens, hop }: Way): string {
  const deed = moves && captures ? 'Moves or captures' : moves ? 'Moves' : 'Captures'
  if (screens === 0) return moves && captures ? deed : `${deed} only`
  const jumped = screens === 1 ? 'a piece' : `${screens} pieces`
  return `${deed} ${hop ? 'just' : 'anywhere'} beyond ${jumped} that it jumps`
}

/** The diagram in words. */
export function guideText({ from, ways, passes }: PieceGuide): string {
  if (ways.length === 0) return 'It has no move of its own.'
  return [
    `From ${from} on an empty board.`,
    ...ways.map((way) => `${wayText(way)}: ${way.squares.join(', ')}.`),
    ...(passes.length > 0 ? [`Blocked by a piece on: ${passes.join(', ')}.`] : []),
  ].join(' ')
}
