import type { Intent } from '../api/intents'
import { forkGame } from '../game/game-copies'
import { addToVariation, undoInVariation } from '../game/variations'
import { isPlay, playInRoom } from '../rooms/intents-in-room'
import { requireAddress, type NetworkPlay } from '../rooms/network-play'
import type { GameStore } from '../saves/game-store'
import type { SettingsStore } from '../settings/settings-store'
import type { CurrentGame } from './current-game'
import type { Notices } from './notices'

/** The parts of the core that an intent can change. */
interface Parts {
  readonly current: CurrentGame
  readonly rooms: NetworkPlay
  readonly store: GameStore
  readonly settings: SettingsStore
  readonly notices: Notices
  importGame(index: number): Promise<void>
}

/** Does what an intent asks, or throws the reason why not. Storing and publishing are the caller's. */
export async function applyIntent(intent: Intent, parts: Parts): Promise<void> {
  const { current, rooms, store, settings, notices } = parts
  if (isPlay(intent) && rooms.isOpening)
    throw new Error('Wait until the room has opened, or cancel it.')
  if (isPlay(intent) && rooms.room) return playInRoom(rooms.room, intent)
  switch (intent.type) {
    case 'move':
      return current.change((game) => game.play(intent.uci))
    case 'undo':
      return current.undo()
    case 'redo':
      return current.redo()
    case 'resign':
      return current.change((game) => game.end({ type: 'resignation', by: intent.colour }))
    case 'agree-draw':
      return current.change((game) => game.end({ type: 'agreement' }))
    case 'pause-clock':
      return current.change(({ clock }) => clock && (clock.paused = intent.paused))
    case 'new-game':
      return current.startNew(intent)
    case 'play-from':
      return void current.replace((id, now) => forkGame(current.playable(), intent, id, now))
    case 'add-to-variation':
      return current.annotate((game) => addToVariation(game, intent.at, intent.uci))
    case 'undo-in-variation':
      return current.annotate((game) => undoInVariation(game, intent.at))
    case 'import-game':
      return parts.importGame(intent.index)
    case 'open-game':
      return current.open(intent.id)
    case 'label-game':
      return current.label(intent)
    case 'delete-game':
      return current.discard(intent.id)
    case 'restore-game':
      return store.restore(intent.id)
    case 'create-room':
      return current.host(intent)
    case 'join-room':
      return rooms.join(intent.code, intent.address)
    case 'cancel-arrival':
      return rooms.cancelArrival()
    case 'leave-room':
      return rooms.room?.leave()
    case 'premove':
    case 'propose':
    case 'answer':
    case 'withdraw-offer':
    case 'claim':
    case 'free-seat':
      throw new Error('You are not in a room.')
    case 'set-relay':
      rooms.clearError()
      return settings.update({
        relay: intent.address.trim() ? requireAddress(intent.address) : null,
      })
    case 'set-preferences':
      if (intent.changes.name !== undefined) rooms.room?.rename(intent.changes.name)
      return settings.update(intent.changes)
    case 'dismiss-notice':
      return notices.dismiss(intent.id)
    case 'take-over':
    case 'retry-save':
      // TabOwnership has already taken the game over, and every accepted intent ends with a save.
      return
    default:
      return intent satisfies never
  }
}
