import { labelRuling } from '@paratype/chess'
import type { TextFile } from '../api/files-view'
import type { Request } from '../api/requests'
import type { LiveGame } from '../game/live-game'
import { historyAt } from '../game/variations'

const NOT_IN_DISPUTE =
  'The rules already agree with you here. A resignation, an agreed draw or a loss on time is no ruling on the position.'

/** A pack example of what the player expected after `ply` moves. */
export function labelAt(
  live: LiveGame,
  request: Extract<Request, { type: 'label-ruling' }>,
): TextFile {
  const { expected } = request
  const { chess, ply } = historyAt(live, request)
  // Always a copy, which leaves out an ending that the players or the clock brought about.
  const game = chess.at(ply)
  if (expected === 'illegal') {
    const last = game.history().at(-1)
    if (!last) throw new Error('No move has been played yet.')
    return labelRuling(game.at(ply - 1), { move: last.uci, legal: false })
  }
  if (typeof expected === 'object') {
    if (game.explain(expected.move).legal) throw new Error(NOT_IN_DISPUTE)
    return labelRuling(game, { move: expected.move, legal: true })
  }
  const result = expected === 'goes-on' ? null : { winner: expected === 'draw' ? null : expected }
  if (game.result()?.winner === result?.winner) throw new Error(NOT_IN_DISPUTE)
  return labelRuling(game, { result })
}
