import { useEffect, type ComponentType, type ReactNode } from 'react'
import { create } from 'zustand'

const FIRST_RETRY_MS = 1000
const SLOWEST_RETRY_MS = 15_000

/** A drawing whose code FIDE chess never fetches. `StandIn` shows while that code cannot be had. */
export function lazyDrawing<Props extends object>(
  fetchPainter: () => Promise<ComponentType<Props>>,
  StandIn: ComponentType<Props> | null = null,
): ComponentType<Props> {
  // `null` during the first try: a moment of nothing is better than a flash of the wrong piece.
  const usePainter = create<{ readonly Painter: ComponentType<Props> | null }>(() => ({
    Painter: null,
  }))
  let loading: Promise<void> | undefined

  /** It tries until it succeeds, because a player has no way to ask for a drawing again. */
  async function load(retryMs: number): Promise<void> {
    try {
      usePainter.setState({ Painter: await fetchPainter() })
    } catch {
      usePainter.setState({ Painter: StandIn })
      setTimeout(() => void load(Math.min(retryMs * 2, SLOWEST_RETRY_MS)), retryMs)
    }
  }

  function start(): void {
    loading ??= load(FIRST_RETRY_MS)
  }

  return function LazyDrawing(props: Props): ReactNode {
    const { Painter } = usePainter()
    useEffect(start, [])
    return Painter && <Painter {...props} />
  }
}
