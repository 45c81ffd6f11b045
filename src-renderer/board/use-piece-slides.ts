import type { Piece, SquareName } from '@paratype/chess'
import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react'
import { useBoard, type Route } from './board-store'
import { shift, type BoardShape } from './geometry'

const SLIDE: KeyframeAnimationOptions = { duration: 180, easing: 'cubic-bezier(0.25, 0.6, 0.3, 1)' }

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches

function slide(
  board: HTMLElement | null,
  square: SquareName,
  translate: [string, string],
  options = SLIDE,
): Animation | undefined {
  return board
    ?.querySelector(`[data-square="${square}"] [data-piece]`)
    ?.animate({ translate, zIndex: [3, 3] }, options)
}

/**
 * Slides every piece from where it was last drawn. Comparing positions, not reading the move,
 * covers castling and undo with no knowledge of either. A clicked piece sets off at once, without
 * waiting for the move to be saved.
 */
export function usePieceSlides(
  board: RefObject<HTMLElement | null>,
  pieces: readonly Piece[],
  { files, ranks }: BoardShape,
): void {
  const drawnOn = useRef(new Map<number, SquareName>())
  const lastDrop = useRef<Route | null>(null)
  const headStart = useRef<(Route & { readonly since: number }) | null>(null)

  // The store forgets a move as the new position arrives, which is just before it is needed here.
  useEffect(() => {
    let early: Animation | undefined
    return useBoard.subscribe(({ dropped, selected, sent, bottom }, before) => {
      if (dropped || selected) lastDrop.current = dropped
      if (sent === before.sent) return
      const outrun = early
      // By the next frame the new position has taken over, or the piece has stayed where it was.
      requestAnimationFrame(() => outrun?.cancel())
      if (!sent || dropped) return
      headStart.current = { ...sent, since: performance.now() }
      const layout = { files, ranks, holes: [], bottom }
      early = slide(board.current, sent.from, ['0 0', shift(sent.from, sent.to, layout)], {
        ...SLIDE,
        ...(prefersStillness() && { duration: 0 }),
        fill: 'forwards',
      })
    })
  }, [board, files, ranks])

  useLayoutEffect(() => {
    const before = drawnOn.current
    const [drop, head] = [lastDrop.current, headStart.current]
    drawnOn.current = new Map(pieces.map(({ id, square }) => [id, square]))
    lastDrop.current = headStart.current = null
    if (prefersStillness()) return
    const layout = { files, ranks, holes: [], bottom: useBoard.getState().bottom }
    for (const { id, square } of pieces) {
      const origin = before.get(id)
      const wasCarried = origin === drop?.from && square === drop?.to
      if (!origin || origin === square || wasCarried) continue
      const delay = origin === head?.from ? head.since - performance.now() : 0
      slide(board.current, square, [shift(square, origin, layout), '0 0'], { ...SLIDE, delay })
    }
  }, [board, pieces, files, ranks])
}
