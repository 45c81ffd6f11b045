export const MOVE_FIELD_ID = 'move-field'

/** Whether a key or a paste is meant for a field or a dialog, and so not for the game. */
export function isTakenByForm(event: Event): boolean {
  const { target } = event
  const isInField =
    target instanceof Element && target.matches('input:not([type=range]), textarea, select')
  return (isInField && !passesThroughMoveField(event)) || isDialogOpen()
}

/** The move field has edits of its own to undo. Playing the move, or leaving the field, ends them. */
let isMoveFieldEdited = false

export function followMoveField(): void {
  for (const type of ['input', 'submit', 'focusin']) {
    window.addEventListener(type, () => (isMoveFieldEdited = type === 'input'), { capture: true })
  }
}

/** A typist can undo and look back without leaving the field, as long as it is empty. */
function passesThroughMoveField(event: Event): boolean {
  const field = event.target as HTMLInputElement
  if (!(event instanceof KeyboardEvent) || field.id !== MOVE_FIELD_ID || field.value) return false
  if (event.ctrlKey || event.metaKey) return !(isMoveFieldEdited && /^[yz]$/.test(keyOf(event)))
  return !/^[\p{L}\d_]$/u.test(event.key)
}

/** In lower case. On a keyboard of another alphabet, a letter goes by its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isForeign = /^(?!\p{sc=Latin})\p{L}$/u.test(key) && code.startsWith('Key')
  return (isForeign ? code.slice('Key'.length) : key).toLowerCase()
}

export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-square][tabindex="0"]')?.focus()
}
