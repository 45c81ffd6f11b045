import type { Command } from '../../src-main/core/bridge'
import { flipBoard } from '../board/board-store'
import { copyGame, showExport } from '../files/export-store'
import { chooseGameFile, importOpenedFile } from '../files/import-sources'
import { propose } from '../game/proposal-store'
import { toggleInspector } from '../inspector/panel-store'
import { startLabelling } from '../library/LabelDialog'
import { acceptInviteLink } from '../lobby/page-invite'
import { leavingRoom } from '../room/leave-guard'
import { send, useCore } from './core-store'
import { inInputOrder } from './input-queue'
import { isDialogOpen, isTakenByForm } from './keys'
import { sendAndShowGame, showScreen, useScreen } from './screen-store'

const COMMANDS: Record<Command, () => void | Promise<void>> = {
  'new-game': () => leavingRoom(() => sendAndShowGame({ type: 'new-game' })),
  'show-rules': () => showScreen('rules'),
  'show-saves': () => showScreen('saves'),
  undo: async () => {
    if (useCore.getState().view?.game.canUndo) await send({ type: 'undo' })
  },
  redo: async () => {
    if (useCore.getState().view?.game.canRedo) await send({ type: 'redo' })
  },
  'pause-clock': async () => {
    const { clock, room } = useCore.getState().view ?? {}
    if (!room && (clock?.running || clock?.paused))
      await send({ type: 'pause-clock', paused: !clock.paused })
  },
  save: () => {
    const game = useCore.getState().view?.game
    if (game) startLabelling(game)
  },
  import: chooseGameFile,
  // Not awaited, since moves must not wait for a large file.
  'import-opened-file': () => void importOpenedFile(),
  'accept-invite-link': acceptInviteLink,
  export: () => showExport(true),
  'copy-pgn': () => copyGame('pgn'),
  'copy-fen': () => copyGame('fen'),
  'show-lobby': () => showScreen('lobby'),
  'flip-board': flipBoard,
  'toggle-inspector': toggleInspector,
  resign: () => propose('resign'),
  'offer-draw': () => propose('draw'),
}

const BOARD_COMMANDS: readonly Command[] = ['undo', 'redo', 'flip-board', 'resign', 'offer-draw']

const SHORTCUTS = new Map<string, Command>([
  ['ctrl+z', 'undo'],
  ['ctrl+shift+z', 'redo'],
  ['ctrl+y', 'redo'],
  ['ctrl+s', 'save'],
  ['ctrl+o', 'show-saves'],
  ['f', 'flip-board'],
  ['i', 'toggle-inspector'],
  ['p', 'pause-clock'],
])

/** Buttons, shortcuts and the native menu all come through here. */
export function runCommand(command: Command): void {
  inInputOrder(() => {
    // A stray Ctrl+Z on another screen must not take back a move that nobody is looking at.
    const isBoardHidden = useScreen.getState().screen !== 'game' || isDialogOpen()
    if (BOARD_COMMANDS.includes(command) && isBoardHidden) return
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

function shortcutFor(event: KeyboardEvent): Command | null {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event
  if (altKey || isTakenByForm(event)) return null
  return (
    SHORTCUTS.get(
      `${ctrlKey || metaKey ? 'ctrl+' : ''}${shiftKey ? 'shift+' : ''}${key.toLowerCase()}`,
    ) ?? null
  )
}
