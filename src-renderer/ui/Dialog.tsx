import { useId, useLayoutEffect, type ReactNode } from 'react'
import { create } from 'zustand'
import './dialog.css'

interface DialogProps {
  readonly title: string
  readonly className?: string
  readonly onClose: () => void
  readonly children: ReactNode
}

export const useDialogs = create<{ readonly count: number }>(() => ({ count: 0 }))

function countDialog(): () => void {
  useDialogs.setState(({ count }) => ({ count: count + 1 }))
  return () => useDialogs.setState(({ count }) => ({ count: count - 1 }))
}

function openModally(dialog: HTMLDialogElement | null): void {
  if (!dialog || dialog.open) return
  // A click outside closes it, unless that would throw away what has been typed.
  if (!dialog.querySelector('.field')) dialog.setAttribute('closedby', 'any')
  dialog.showModal()
  const first = dialog.querySelector<HTMLElement>('[data-autofocus]')
  first?.focus()
  if (first instanceof HTMLInputElement) first.select()
}

/** Open for as long as it is drawn. A form with `method="dialog"` closes it and hands the focus back. */
export function Dialog({ title, className, onClose, children }: DialogProps): ReactNode {
  const titleId = useId()
  useLayoutEffect(() => countDialog(), [])
  return (
    <dialog ref={openModally} className={className} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  )
}

export function CloseButton(): ReactNode {
  return (
    <form method="dialog" className="status-buttons">
      <button className="button" data-action="close-dialog">
        Close
      </button>
    </form>
  )
}
