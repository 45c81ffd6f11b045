import { useEffect, useRef, type KeyboardEvent, type RefObject } from 'react'

const STEPS: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
}

interface BorrowedFocus {
  readonly ref: RefObject<HTMLDivElement | null>
  readonly onKeyDown: (event: KeyboardEvent) => void
}

/** For a short question: its first button takes the focus, which goes back when it closes. */
export function useBorrowedFocus(cancel: () => void): BorrowedFocus {
  const ref = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const lender = document.activeElement
    ref.current?.querySelector('button')?.focus()
    // On the window, because the click that opened the question may have taken the focus back.
    const cancelOnEscape = ({ key }: globalThis.KeyboardEvent): void => {
      if (key === 'Escape') cancel()
    }
    window.addEventListener('keydown', cancelOnEscape)
    return () => {
      window.removeEventListener('keydown', cancelOnEscape)
      if (lender instanceof HTMLElement) lender.focus()
    }
  }, [cancel])

  function onKeyDown(event: KeyboardEvent): void {
    // The key that opened the question is still down.
    if (event.repeat && event.key === 'Enter') return event.preventDefault()
    const step = STEPS[event.key]
    if (!step) return
    event.preventDefault()
    const buttons = [...event.currentTarget.querySelectorAll('button')]
    const current = buttons.findIndex((button) => button === event.target)
    buttons.at((current + step) % buttons.length)?.focus()
  }

  return { ref, onKeyDown }
}
