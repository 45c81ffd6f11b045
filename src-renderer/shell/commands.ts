import type { Command } from '../../src-main/core/bridge'
import { flipBoard } from '../board/board-store'
import { propose } from '../game/proposal-store'
import { send, useCore } from './core-store'
import { inInputOrder } from './input-queue'

const COMMANDS: Record<Command, () => void | Promise<void>> = {
  'new-game': () => send({ type: 'new-game' }),
  undo: async () => {
    if (useCore.getState().view?.game.canUndo) await send({ type: 'undo' })
  },
  'flip-board': flipBoard,
  resign: () => propose('resign'),
  'offer-draw': () => propose('draw'),
}

/** Buttons, shortcuts and the native menu all come through here. */
export function runCommand(command: Command): void {
  inInputOrder(COMMANDS[command])
}

export function listenForCommands(): void {
  window.paratype.onCommand(runCommand)
  window.addEventListener('keydown', (event) => {
    const command = shortcutFor(event)
    if (!command) return
    // This also keeps the native menu from running the same shortcut again.
    event.preventDefault()
    runCommand(command)
  })
}

function shortcutFor({
  key,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
  target,
}: KeyboardEvent): Command | null {
  const isTyping = target instanceof Element && target.matches('input, textarea')
  if (isTyping || altKey || shiftKey) return null
  if (ctrlKey || metaKey) return key.toLowerCase() === 'z' ? 'undo' : null
  return key.toLowerCase() === 'f' ? 'flip-board' : null
}
