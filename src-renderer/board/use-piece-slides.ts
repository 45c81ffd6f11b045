import type { Piece, SquareName } from '@paratype/chess'
import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react'
import { useBoard, type Route } from './board-store'
import { shift } from './geometry'

const SLIDE: KeyframeAnimationOptions = { duration: 180, easing: 'cubic-bezier(0.25, 0.6, 0.3, 1)' }

/**
 * Slides every piece from where it was last drawn. Comparing positions, not reading the move,
 * covers castling and undo with no knowledge of either.
 */
export function usePieceSlides(
  board: RefObject<HTMLElement | null>,
  pieces: readonly Piece[],
): void {
  const drawnOn = useRef(new Map<number, SquareName>())
  const lastDrop = useRef<Route | null>(null)

  // The store forgets a drop as the new position arrives, which is just before it is needed here.
  useEffect(
    () =>
      useBoard.subscribe(({ dropped, selected }) => {
        if (dropped || selected) lastDrop.current = dropped
      }),
    [],
  )

  useLayoutEffect(() => {
    const before = drawnOn.current
    const drop = lastDrop.current
    drawnOn.current = new Map(pieces.map(({ id, square }) => [id, square]))
    lastDrop.current = null
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return
    const { bottom } = useBoard.getState()
    for (const { id, square } of pieces) {
      const origin = before.get(id)
      const wasCarried = origin === drop?.from && square === drop?.to
      if (!origin || origin === square || wasCarried) continue
      board.current
        ?.querySelector(`[data-square="${square}"] [data-piece]`)
        ?.animate({ translate: [shift(square, origin, bottom), '0 0'], zIndex: [3, 3] }, SLIDE)
    }
  }, [board, pieces])
}
