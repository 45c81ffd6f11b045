// The steps of a game and of its variations, as the move list shows them.
import {
  IllegalMoveError,
  moveNumbering,
  NULL_MOVE,
  type Description,
  type MoveNumber,
  type PlayedMove,
} from '@paratype/chess'
import type { PlyView, VariationView } from '../api/view'
import type { SavedMove, SavedVariation } from '../saves/save-format'
import type { LiveGame } from './live-game'
import { analysisOf } from './variations'

/** What a move's SAN leaves unsaid. */
export function beyondSan(
  { role, from, to, promotion, gate, isPick, isStrike }: PlayedMove,
  { canPass, kinds }: Description,
): Partial<PlyView> {
  if (isPick) return { pick: role }
  if (canPass && from === to && !promotion && !gate) return { isPass: true }
  const hasFaces = kinds.some(({ letter }) => letter.startsWith('+'))
  return {
    ...(hasFaces && { roles: [role, promotion ?? role] }),
    ...(isStrike && from && { striker: from }),
  }
}

const numberAfter = (last: MoveNumber, { continues }: SavedMove): MoveNumber => {
  if (continues) return last
  return last.colour === 'white'
    ? { number: last.number, colour: 'black' }
    : { number: last.number + 1, colour: 'white' }
}

/** `played` has what the rules say of each step from `start` on, as far as that is known. */
function viewLine(
  live: LiveGame,
  line: readonly SavedMove[],
  start: number,
  first: MoveNumber,
  played: readonly (PlayedMove | null)[],
): PlyView[] {
  const description = live.chess.description()
  let next = first
  return line.slice(start).map((move, step) => {
    const { uci, san, continues, comment, clockMs, nags, variations, isAdded } = move
    const [number, known] = [next, played[step]]
    next = numberAfter(number, move)
    return {
      ...{ uci, san, ...number, continues, rolls: known?.rolls, comment, clockMs, nags },
      ...(known && beyondSan(known, description)),
      ...(uci === NULL_MOVE && { isPass: true }),
      ...(isAdded && { isAdded }),
      ...(variations && {
        variations: variations.map((one) => viewVariation(live, one, line, start + step, number)),
      }),
    }
  })
}

/** In standard chess SAN says all, which spares a large repertoire its replay each time that it opens. */
function replayed(
  live: LiveGame,
  line: readonly SavedMove[],
  start: number,
): (PlayedMove | null)[] {
  if (!live.rules.variant && live.rules.infos.length === 0) return []
  const analysis = analysisOf(live)
  try {
    analysis.goTo(line.slice(0, start))
    return line.slice(start).map(({ uci }) => analysis.play(uci))
  } catch (error) {
    // Today's rules refuse it. It is still listed, and stepping into it gives the cause.
    if (error instanceof IllegalMoveError) return []
    throw error
  }
}

/** A change makes new objects of the variations that lead to it, so the rest keep their views. */
const views = new WeakMap<SavedVariation, VariationView>()

function viewVariation(
  live: LiveGame,
  variation: SavedVariation,
  parent: readonly SavedMove[],
  start: number,
  first: MoveNumber,
): VariationView {
  const known = views.get(variation)
  if (known) return known
  const line = [...parent.slice(0, start), ...variation.moves]
  const plies = viewLine(live, line, start, first, replayed(live, line, start))
  const view = { comment: variation.comment, plies }
  views.set(variation, view)
  return view
}

export const viewPlies = (live: LiveGame): PlyView[] =>
  viewLine(live, live.line, 0, moveNumbering(live.opened.startFen)(0), live.chess.history())
