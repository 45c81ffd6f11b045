import type { ReactNode } from 'react'

interface UndoPlaceholderProps {
  readonly action: string
  readonly minHeight?: number
  readonly onUndo: () => void
  readonly children: ReactNode
}

const takeFocus = (button: HTMLElement | null): void => button?.focus()

/** Stands in a list where something was deleted, with the way back. */
export function UndoPlaceholder({
  action,
  minHeight,
  onUndo,
  children,
}: UndoPlaceholderProps): ReactNode {
  return (
    <li className="gap" style={{ minHeight }}>
      <p role="status">{children}</p>
      <button className="button" data-action={action} ref={takeFocus} onClick={onUndo}>
        Undo
      </button>
    </li>
  )
}
