import type { Command } from '../../src-main/core/api/bridge'
import { followMoveField, isTakenByForm, keyOf } from '../ui/keys'

const SHORTCUTS = new Map<string, Command>([
  ['ctrl+z', 'undo'],
  ['ctrl+shift+z', 'redo'],
  ['ctrl+y', 'redo'],
  ['ctrl+s', 'save'],
  ['ctrl+o', 'show-saves'],
  ['f', 'flip-board'],
  ['i', 'toggle-inspector'],
  ['p', 'pause-clock'],
  ['m', 'toggle-sound'],
  ['/', 'type-move'],
  ['?', 'show-shortcuts'],
])

export function listenForShortcuts(run: (command: Command) => void): void {
  followMoveField()
  window.addEventListener('keydown', (event) => {
    const command = shortcutFor(event)
    if (!command) return
    // This also keeps the native menu from acting on the same keys.
    event.preventDefault()
    run(command)
  })
}

function shortcutFor(event: KeyboardEvent): Command | null {
  const { ctrlKey, metaKey, altKey, shiftKey } = event
  if (altKey || isTakenByForm(event)) return null
  const key = keyOf(event)
  // Which signs need Shift depends on the keyboard.
  const isShifted = shiftKey && /^\w/.test(key)
  return (
    SHORTCUTS.get(`${ctrlKey || metaKey ? 'ctrl+' : ''}${isShifted ? 'shift+' : ''}${key}`) ?? null
  )
}
