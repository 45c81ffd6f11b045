import { useEffect, type ComponentType, type ReactNode } from 'react'
import { create } from 'zustand'
import type { PieceProps } from './piece-props'

const FIRST_RETRY_MS = 1000
const SLOWEST_RETRY_MS = 15_000

interface PainterState {
  /** `null` during the first try: a moment of nothing is better than a flash of the wrong piece. */
  readonly Painter: ComponentType<PieceProps> | null
}

const usePainter = create<PainterState>(() => ({ Painter: null }))

/** While the drawings cannot be had, it shows that the square is taken, and by whom. */
function Counter({ colour }: PieceProps): ReactNode {
  // Not a <circle>, which a mini board styles as one of its marks.
  return (
    <rect
      x={9}
      y={11}
      width={22}
      height={22}
      rx={11}
      fill={colour}
      stroke="black"
      strokeWidth={1.5}
    />
  )
}

/** It tries until it succeeds, because a player has no way to ask for a piece again. */
async function load(retryMs: number): Promise<void> {
  try {
    const { FairyPiece } = await import('./fairy/FairyPiece')
    usePainter.setState({ Painter: FairyPiece })
  } catch {
    usePainter.setState({ Painter: Counter })
    setTimeout(() => void load(Math.min(retryMs * 2, SLOWEST_RETRY_MS)), retryMs)
  }
}

let loading: Promise<void> | undefined

/** Any piece but the usual six. Their drawings are a file that FIDE chess never fetches. */
export function LazyFairyPiece(props: PieceProps): ReactNode {
  const { Painter } = usePainter()
  useEffect(() => {
    loading ??= load(FIRST_RETRY_MS)
  }, [])
  return Painter && <Painter {...props} />
}
