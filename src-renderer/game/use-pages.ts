import { useEffect, useRef, useState, type RefObject } from 'react'

interface Pages {
  readonly scroller: {
    readonly ref: RefObject<HTMLDivElement | null>
    readonly onScroll: () => void
  }
  /** The second page shows. */
  readonly isTurned: boolean
  readonly turn: (isTurned: boolean) => void
}

/** Two pages side by side. The hidden one is only scrolled away, so that Tab and screen readers reach it. The first comes back when its `news` changes. */
export function usePages(news: string): Pages {
  const ref = useRef<HTMLDivElement>(null)
  const [isTurned, setTurned] = useState(false)
  useEffect(() => void ref.current?.scrollTo({ left: 0 }), [news])
  const onScroll = (): void => setTurned((ref.current?.scrollLeft ?? 0) > 0)
  const turn = (toSecond: boolean): void =>
    ref.current?.scrollTo({ left: toSecond ? ref.current.scrollWidth : 0 })
  return { scroller: { ref, onScroll }, isTurned, turn }
}
