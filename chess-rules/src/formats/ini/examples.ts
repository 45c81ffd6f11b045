import type { Game } from '../../game/game'
import type { Example } from '../../vocabulary/pack'
import { squaresOf } from '../../vocabulary/squares'

/** Two moves each, by the first kinds that can move. They show an author the form, and notice a change that breaks the start. */
const PLIES = 4

function illegalMove(game: Game): Example[] {
  const legal = game.legalMoves()
  const [piece] = game.pieces().filter(({ colour }) => colour === game.turn())
  const to = squaresOf(game.description()).findLast(
    (square) =>
      square !== piece?.square &&
      !legal.some((move) => move.from === piece?.square && move.to === square),
  )
  if (!piece || !to) return []
  return [
    {
      name: `The ${piece.role} on ${piece.square} cannot go to ${to}.`,
      move: piece.square + to,
      legal: false,
    },
  ]
}

/** Plays the first moves of a game, and makes an example of each. */
export function examplesFrom(game: Game): Example[] {
  const examples: Example[] = [...illegalMove(game), { name: 'The game can begin.', result: null }]
  const moves: string[] = []
  while (moves.length < PLIES && !game.result()) {
    const moved = game.history().map(({ role }) => role)
    const legal = game.legalMoves()
    const { uci, role } = legal.find((move) => !moved.includes(move.role)) ??
      legal[0] ?? { uci: '', role: '' }
    examples.push({
      name: `The ${role} may play ${game.play(uci).san}.`,
      ...(moves.length > 0 && { moves: [...moves] }),
      move: uci,
      legal: true,
    })
    moves.push(uci)
  }
  return examples
}
