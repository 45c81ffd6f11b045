import type { SquareName } from '@paratype/chess'
import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { useBoard } from './board-store'
import { shift } from './geometry'
import type { Route } from './routes'

const SLIDE: KeyframeAnimationOptions = { duration: 180, easing: 'cubic-bezier(0.25, 0.6, 0.3, 1)' }

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches

function slide(
  board: HTMLElement | null,
  square: SquareName,
  translate: string[],
  options = SLIDE,
): Animation | undefined {
  return board
    ?.querySelector(`[data-square="${square}"] .piece:not(.ghost)`)
    ?.animate({ translate, zIndex: [3, 3] }, options)
}

/** A neutral piece has no ID, and can be followed only while it is the one of its kind. */
function squaresOf({
  pieces,
  neutrals,
}: Pick<GameView, 'pieces' | 'neutrals'>): Map<number | string, SquareName> {
  const lone = neutrals.filter(
    (one) => !neutrals.some((other) => other !== one && other.role === one.role),
  )
  return new Map<number | string, SquareName>([
    ...pieces.map(({ id, square }) => [id, square] as const),
    ...lone.map(({ role, square }) => [role, square] as const),
  ])
}

/**
 * Slides every piece from where it was last drawn. Comparing positions, not reading the move,
 * covers castling and undo with no knowledge of either. A clicked piece sets off at once, without
 * waiting for the move to be saved.
 */
export function usePieceSlides(
  board: RefObject<HTMLElement | null>,
  { pieces, neutrals, lastMove, plies, description: { files, ranks } }: GameView,
): void {
  const drawnOn = useRef(new Map<number | string, SquareName>())
  const drawnPly = useRef(plies.length)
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
    const isNextStep = plies.length === drawnPly.current + 1
    drawnOn.current = squaresOf({ pieces, neutrals })
    drawnPly.current = plies.length
    lastDrop.current = headStart.current = null
    if (prefersStillness()) return
    const layout = { files, ranks, holes: [], bottom: useBoard.getState().bottom }
    for (const [id, square] of drawnOn.current) {
      const origin = before.get(id)
      // A piece that has struck from where it stands makes a thrust, to show which one did.
      if (isNextStep && origin === square && square === lastMove?.from) {
        const thrust = shift(square, lastMove.to, layout).replace(/\S+/g, 'clamp(-30%,$&/6,30%)')
        slide(board.current, square, ['0 0', thrust, '0 0'])
      }
      const wasCarried = origin === drop?.from && square === drop?.to
      if (!origin || origin === square || wasCarried) continue
      const delay = origin === head?.from ? head.since - performance.now() : 0
      slide(board.current, square, [shift(square, origin, layout), '0 0'], { ...SLIDE, delay })
    }
  }, [board, pieces, neutrals, lastMove, plies.length, files, ranks])
}
