/** Whether a key or a paste is meant for a field or a dialog, and so not for the game. */
export function isTakenByForm({ target }: Event): boolean {
  const isInField =
    target instanceof Element && target.matches('input:not([type=range]), textarea, select')
  return isInField || isDialogOpen()
}

export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null
