import type { Command } from '../../src-main/core/api/bridge'
import { flipBoard } from '../board/board-store'
import { send, useCore } from '../bridge/core-store'
import { prefer, preferences } from '../bridge/preferences'
import { performCommandsWith, runCommand } from '../bridge/run-command'
import { sendAndShowGame, showScreen, useScreen } from '../bridge/screen-store'
import { copyGame, showExport } from '../files/export-store'
import { chooseGameFile, importOpenedFile } from '../files/import-sources'
import { propose } from '../game/proposal-store'
import { returnToPresent, useTravel } from '../history/travel-store'
import { redoWhileLookingBack, undoWhileLookingBack } from '../history/variation-moves'
import { toggleInspector } from '../inspector/panel-store'
import { startLabelling, type LabelField } from '../library/label-store'
import { acceptInviteLink } from '../lobby/page-invite'
import { leavingRoom } from '../room/leave-guard'
import { showDispute } from '../rulings/dispute-store'
import { showSheet } from '../settings/sheet-store'
import { isDialogOpen, MOVE_FIELD_ID } from '../ui/keys'
import { nextTask } from '../ui/next-task'
import { listenForShortcuts } from './shortcut-keys'

const isLookingBack = (): boolean => useTravel.getState().wanted !== null

const COMMANDS: Record<Command, () => void | Promise<void>> = {
  'new-game': () => leavingRoom(() => sendAndShowGame({ type: 'new-game' })),
  'show-rules': () => showScreen('rules'),
  'show-setup': () => showScreen('setup'),
  'show-saves': () => showScreen('saves'),
  // While looking back, these leave the game's own moves alone, since those are out of sight.
  undo: async () => {
    const { game, room } = useCore.getState().view ?? {}
    if (isLookingBack() && (!room || game?.canVary)) return undoWhileLookingBack()
    returnToPresent()
    if (game?.canUndo) await send({ type: 'undo' })
  },
  redo: async () => {
    if (isLookingBack()) return redoWhileLookingBack()
    if (useCore.getState().view?.game.canRedo) await send({ type: 'redo' })
  },
  'pause-clock': async () => {
    const { clock, room } = useCore.getState().view ?? {}
    if (!room && (clock?.running || clock?.paused))
      await send({ type: 'pause-clock', paused: !clock.paused })
  },
  save: () => labelGame('name'),
  'name-players': () => labelGame('white'),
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
  'type-move': () => document.getElementById(MOVE_FIELD_ID)?.focus(),
  'dispute-ruling': () => {
    const game = useCore.getState().view?.game
    if (game && !game.readOnlyReason) showDispute(null)
  },
  'toggle-sound': () => prefer({ sound: !preferences()?.sound }),
  'show-settings': () => showSheet('Settings'),
  'show-shortcuts': () => showSheet('Shortcuts'),
  'show-about': () => showSheet('About'),
}

function labelGame(field: LabelField): void {
  const game = useCore.getState().view?.game
  if (game) startLabelling(game, field)
}

/** These act on the board, and bring it into sight first. */
const BOARD_COMMANDS: readonly Command[] = [
  'undo',
  'redo',
  'resign',
  'offer-draw',
  'dispute-ruling',
  'type-move',
]

const isBoardShown = (): boolean => useScreen.getState().screen === 'game'

/** The native menu may have opened the window only now. */
async function untilDrawn(): Promise<void> {
  await new Promise<void>((resolve) => {
    const stop = useCore.subscribe(() => {
      stop()
      resolve()
    })
  })
  await nextTask()
}

async function perform(command: Command): Promise<void> {
  if (!useCore.getState().view) await untilDrawn()
  if (BOARD_COMMANDS.includes(command)) {
    if (isDialogOpen()) return
    if (!isBoardShown()) {
      showScreen('game')
      await nextTask()
    }
  }
  // Its key is Ctrl+F, which on another screen was meant to find something.
  if (command === 'flip-board' && (!isBoardShown() || isDialogOpen())) return
  return COMMANDS[command]()
}

export function listenForCommands(): void {
  performCommandsWith(perform)
  // A stray Ctrl+Z on another screen must not take back a move that nobody is looking at.
  listenForShortcuts((command) => {
    if (isBoardShown() || !BOARD_COMMANDS.includes(command)) runCommand(command)
  })
}
