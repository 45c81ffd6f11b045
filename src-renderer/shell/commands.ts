import type { Command } from '../../src-main/core/bridge'
import { flipBoard } from '../board/board-store'
import { propose } from '../game/proposal-store'
import { leavingRoom } from '../room/leave-guard'
import { send, useCore } from './core-store'
import { inInputOrder } from './input-queue'
import { sendAndShowGame, showScreen, useScreen } from './screen-store'

const COMMANDS: Record<Command, () => void | Promise<void>> = {
  'new-game': () => leavingRoom(() => sendAndShowGame({ type: 'new-game' })),
  'show-rules': () => showScreen('rules'),
  'show-saves': () => showScreen('saves'),
  undo: async () => {
    if (useCore.getState().view?.game.canUndo) await send({ type: 'undo' })
  },
  'flip-board': flipBoard,
  resign: () => propose('resign'),
  'offer-draw': () => propose('draw'),
}

const BOARD_COMMANDS: readonly Command[] = ['undo', 'flip-board', 'resign', 'offer-draw']

/** Buttons, shortcuts and the native menu all come through here. */
export function runCommand(command: Command): void {
  inInputOrder(() => {
    // A stray Ctrl+Z on another screen must not take back a move that nobody is looking at.
    if (BOARD_COMMANDS.includes(command) && useScreen.getState().screen !== 'game') return
    return COMMANDS[command]()
  })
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
