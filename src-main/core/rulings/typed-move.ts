import { equipmentOf, parseMove, plainMove, type Game } from '@paratype/chess'
import type { TypedMove } from '../api/ruling-requests'

/** What a text may mean, the likeliest first. Nobody should need Shift to move a knight. */
function spellingsOf(text: string): [string, ...string[]] {
  const move = plainMove(text.replace(/\s/g, ''))
  const capitalised = move.charAt(0).toUpperCase() + move.slice(1)
  if (/^b[-x]?[ac][1-8]|^b[1-8][-x]?[a-h][1-8]/.test(move)) return [move, capitalised]
  return /^[kqrnbp].*[a-h][1-8]/.test(move) ? [capitalised] : [move]
}

/** For a move whose position has yet to come. */
export function requireMoveText(text: string): void {
  if (spellingsOf(text).some((move) => parseMove(move, equipmentOf()))) return
  throw new Error(`"${text}" is not a move. Write it as e4, Nf3, O-O, e2e4 or N@f3.`)
}

/** `bc4` is the pawn's move if the rules allow that, and otherwise the bishop's. */
export function readTypedMove(game: Game, text: string): TypedMove {
  const readings = spellingsOf(text).map((move) => ({ move, ...game.explain(move) }))
  // If neither is legal, an x or a full square shows that the pawn was meant.
  const likeliest = readings.at(/^b[ac]/.test(text.trim()) ? -1 : 0) as TypedMove
  return readings.find(({ legal }) => legal) ?? likeliest
}
