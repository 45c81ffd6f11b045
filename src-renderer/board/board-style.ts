import type { Equipment } from '@paratype/chess'
import { lazyDrawing } from '../pieces/lazy-drawing'

/** It has one shade, and lines in place of the other. */
export const isPlain = ({ appearance }: Equipment): boolean =>
  (appearance?.board ?? 'checkered') !== 'checkered'

export const LazyBoardLines = lazyDrawing(async () => (await import('./BoardLines')).BoardLines)
