import { startGame } from '../../game/start'
import type { RuleChoice } from '../../vocabulary/pack'
import type { GameResult } from '../../vocabulary/types'
import type { GameRecord, RecordedMove } from '../record'

/**
 * We mark any winning move with #, as lichess does. Fairy-Stockfish refuses a move whose mark is not
 * its own, and gives # only to a check that leaves no move.
 */
export function withCheckMarksOnly(
  { moves, startFen }: GameRecord,
  rules: RuleChoice,
  result: GameResult | null,
): readonly RecordedMove[] {
  const last = moves.at(-1)
  if (!last?.san.endsWith('#') || result?.reason === 'checkmate') return moves
  const game = startGame({ ...rules, fen: startFen, draws: 'claim' })
  for (const { uci } of moves) game.play(uci)
  const mark = game.checkedSquares().length === 0 ? '' : game.result() ? '#' : '+'
  return moves.with(-1, { ...last, san: last.san.slice(0, -1) + mark })
}
