import type { Intent } from '../intents'
import type { GameView, RoomView } from '../view'
import type { Room } from './room'

type Play = (room: Room) => void

/** In a room, a player acts for one colour, and undo and a draw need the other's consent. */
function playFor(intent: Intent): Play | null {
  switch (intent.type) {
    case 'move':
      return (room) => room.move(intent.uci)
    case 'premove':
      return (room) => room.setPremove(intent.uci)
    case 'redo':
    case 'pause-clock':
      return () => {
        throw new Error('That is only for a game at one board.')
      }
    case 'resign':
      return (room) => room.resign()
    case 'undo':
      return (room) => room.propose('takeback')
    case 'agree-draw':
      return (room) => room.propose('draw')
    case 'propose':
      return (room) => room.propose(intent.kind)
    case 'answer':
      return (room) => room.answer(intent.accept)
    default:
      return null
  }
}

/** Whether the intent was the room's to handle. */
export function playInRoom(room: Room | null, intent: Intent): boolean {
  const play = playFor(intent)
  if (room === null || play === null) return false
  if (!room.begun) throw new Error('The game starts when both players are in the room.')
  play(room)
  return true
}

/** A game as one seat of a room sees it: with no moves to make for the other. */
export function seenFrom(room: RoomView | null, game: GameView): GameView {
  if (room === null) return game
  const begun = room.status !== 'connecting' && room.status !== 'waiting'
  return {
    ...game,
    canRedo: false,
    legalMoves: begun && game.turn === room.colour ? game.legalMoves : [],
    canUndo:
      begun && game.outcome === null && game.plies.some(({ colour }) => colour === room.colour),
  }
}
