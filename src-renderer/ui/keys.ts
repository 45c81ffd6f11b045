export const MOVE_FIELD_ID = 'move-field'

/** Whether a key or a paste is meant for a field or a dialog, and so not for the game. */
export function isTakenByForm(event: Event): boolean {
  const { target } = event
  const isInField =
    target instanceof Element && target.matches('input:not([type=range]), textarea, select')
  return (isInField && !passesThroughMoveField(event)) || isDialogOpen()
}

/** A typist can undo and look back without leaving the field, as long as it is empty. */
function passesThroughMoveField(event: Event): boolean {
  const field = event.target as HTMLInputElement
  if (!(event instanceof KeyboardEvent) || field.id !== MOVE_FIELD_ID || field.value) return false
  return event.ctrlKey || event.metaKey || !/^\w$/.test(event.key)
}

export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-square][tabindex="0"]')?.focus()
}
