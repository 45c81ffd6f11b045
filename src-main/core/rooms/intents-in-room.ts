import type { Intent } from '../api/intents'
import type { GameView, RoomView } from '../api/view'
import { requireMoveText } from '../rulings/typed-move'
import type { Room } from './room'

type Handling<Asked> = ((room: Room, intent: Asked) => void) | 'beside-the-game'

function onlyAtOneBoard(): never {
  throw new Error('That is only for a game at one board.')
}

/**
 * What each intent means in a room, where a player acts for one colour, and undo and a draw need
 * the other's consent. One that is `beside-the-game` must leave the room's moves and clocks alone.
 */
const IN_A_ROOM: { readonly [Type in Intent['type']]: Handling<Extract<Intent, { type: Type }>> } =
  {
    move: (room, { uci }) => room.play((match) => match.move(uci)),
    premove: (room, { uci, isTyped = false }) =>
      room.play((match) => {
        if (uci !== null && isTyped) requireMoveText(uci, match.game.chess.description())
        match.premove = uci === null ? null : { text: uci, isTyped }
      }),
    resign: (room) =>
      room.play((match) => match.end({ type: 'resignation', by: match.colour }), true),
    undo: (room) => room.play(({ offers, game }) => offers.propose('takeback', game)),
    'agree-draw': (room) => room.play(({ offers, game }) => offers.propose('draw', game)),
    propose: (room, { kind }) => room.play(({ offers, game }) => offers.propose(kind, game)),
    answer: (room, { accept }) =>
      room.play(({ offers }) => offers.answer(accept ? 'accepted' : 'declined'), true),
    'withdraw-offer': (room) => room.play(({ offers }) => offers.withdraw(), true),
    claim: (room, { result }) => room.claim(result),
    'free-seat': (room) => room.freeSeat(),
    redo: onlyAtOneBoard,
    'pause-clock': onlyAtOneBoard,
    'new-game': 'beside-the-game',
    'play-from': 'beside-the-game',
    'add-to-variation': 'beside-the-game',
    'undo-in-variation': 'beside-the-game',
    'import-game': 'beside-the-game',
    'open-game': 'beside-the-game',
    'take-over': 'beside-the-game',
    'label-game': 'beside-the-game',
    'delete-game': 'beside-the-game',
    'restore-game': 'beside-the-game',
    'create-room': 'beside-the-game',
    'join-room': 'beside-the-game',
    'cancel-arrival': 'beside-the-game',
    'leave-room': 'beside-the-game',
    'set-relay': 'beside-the-game',
    'set-preferences': 'beside-the-game',
    'retry-save': 'beside-the-game',
    'dismiss-notice': 'beside-the-game',
  }

/** Whether an intent does something in the game on the board. */
export const isPlay = ({ type }: Intent): boolean => IN_A_ROOM[type] !== 'beside-the-game'

export function playInRoom(room: Room, intent: Intent): void {
  const handling = IN_A_ROOM[intent.type] as Handling<Intent>
  if (handling !== 'beside-the-game') handling(room, intent)
}

/** A game as one seat of a room sees it: with no moves to make for the other. */
export function seenFrom(room: RoomView | null, game: GameView): GameView {
  if (room === null) return game
  const goesOn = ['playing', 'offline', 'opponent-away'].includes(room.status)
  const mayMove = goesOn && game.turn === room.colour && !room.offer?.isAccepted
  return {
    ...game,
    canRedo: false,
    // What a stand-in seed has rolled and marked will not count.
    ...(room.undrawn && game.rolls.length > 0 && { rolls: [], openingRolls: [], markers: [] }),
    ...(room.undrawn === 'start' && { startNumber: null }),
    legalMoves: mayMove ? game.legalMoves : [],
    canUndo: goesOn && !game.outcome && game.plies.some(({ colour }) => colour === room.colour),
  }
}
