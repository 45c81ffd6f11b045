import { useLayoutEffect, useRef, type RefObject } from 'react'

type FocusNext = (...selectors: string[]) => void

/**
 * For a button that goes away when the core has answered. If it still has the focus then, the first
 * of `selectors` that is on the screen takes it.
 */
export function useNextFocus(screen: RefObject<HTMLElement | null>): FocusNext {
  const next = useRef<{ readonly from: Element | null; readonly selectors: string[] } | null>(null)
  useLayoutEffect(() => {
    if (!next.current || next.current.from?.isConnected) return
    const { selectors } = next.current
    next.current = null
    if (document.activeElement !== document.body) return
    selectors
      .map((selector) => screen.current?.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus()
  })
  return (...selectors) => void (next.current = { from: document.activeElement, selectors })
}
