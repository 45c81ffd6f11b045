// Finding a place among a game's variations, and changing them. The main line is never touched.
import { Analysis, PGN_LIMITS, variationsIn, type Game } from '@paratype/chess'
import type { Fork, Place } from '../api/place'
import type { SavedMove } from '../saves/save-format'
import type { LiveGame } from './live-game'

type Line = readonly SavedMove[]

const GONE = 'That variation is no longer in the game.'

const analyses = new WeakMap<LiveGame, Analysis>()

/** Kept from one step to the next, so that a step costs one move and not a replay. */
export function analysisOf(live: LiveGame): Analysis {
  const { startFen, seed } = live.opened
  const analysis =
    analyses.get(live) ??
    new Analysis((fen = startFen) => live.rules.start({ draws: 'claim', fen, seed }))
  analyses.set(live, analysis)
  return analysis
}

/** Every step of the line that a place is on, from the start of the game. */
export function lineOf(live: LiveGame, { forks, ply: reached }: Place): Line {
  const line = forks.reduce((line, { ply, index }, depth) => {
    const variation = line[ply]?.variations?.[index]
    if (!variation || ply >= (forks[depth + 1]?.ply ?? reached)) throw new Error(GONE)
    return [...line.slice(0, ply), ...variation.moves]
  }, live.line)
  if (reached > line.length) throw new Error(GONE)
  return line
}

/** The game at a place, or as it stands. Only for asking, and good until the next call. */
export function chessAt(live: LiveGame, at: Place | undefined): Game {
  if (!at) return live.chess
  if (at.forks.length === 0) return live.chess.at(at.ply)
  return analysisOf(live).goTo(lineOf(live, at).slice(0, at.ply))
}

/** For a question about a game's history: the game itself, or the variation that the board shows, up to there. */
export function historyAt(
  live: LiveGame,
  { at, ply = 0 }: { readonly at?: Place | undefined; readonly ply?: number },
): { chess: Game; ply: number } {
  if (!at?.forks.length) return { chess: live.chess, ply }
  const chess = chessAt(live, at)
  return { chess, ply: chess.history().length }
}

/** `edit` is given the line that the forks lead to, and the ply at which it starts. An empty variation is dropped. */
function edited(
  moves: Line,
  [fork, ...deeper]: readonly Fork[],
  edit: (moves: Line, start: number) => SavedMove[],
  start = 0,
): SavedMove[] {
  if (!fork) return edit(moves, start)
  const move = moves[fork.ply - start] as SavedMove
  const variations = (move.variations ?? []).flatMap((variation, index) => {
    if (index !== fork.index) return variation
    const left = edited(variation.moves, deeper, edit, fork.ply)
    return left.length > 0 ? { ...variation, moves: left } : []
  })
  return moves.with(fork.ply - start, {
    ...move,
    variations: variations.length > 0 ? variations : undefined,
  })
}

function requireRoom(live: LiveGame, depth: number): void {
  const plies = variationsIn(live.line).reduce((sum, { moves }) => sum + moves.length, 0)
  if (plies >= PGN_LIMITS.variationPlies || depth > PGN_LIMITS.nesting)
    throw new Error('This game has as many variations as a file can hold. Choose Play from here.')
}

/** Starts a variation at a place, or makes one longer. A move that is there already is not added again. */
export function addToVariation(live: LiveGame, at: Place, move: string): void {
  const line = lineOf(live, at)
  const next = line[at.ply]
  if (!live.canVary || (!next && at.forks.length === 0))
    throw new Error('A variation starts from an earlier move of a finished or imported game.')
  const analysis = analysisOf(live)
  analysis.goTo(line.slice(0, at.ply))
  const { uci, san, continues } = analysis.take((game) => game.play(move))
  const siblings = next?.variations ?? []
  if (next?.uci === uci || siblings.some(({ moves }) => moves[0]?.uci === uci)) return
  requireRoom(live, at.forks.length + (next ? 1 : 0))
  const added: SavedMove = { uci, san, continues, isAdded: true }
  live.line = edited(live.line, at.forks, (moves, start) =>
    next
      ? moves.with(at.ply - start, { ...next, variations: [...siblings, { moves: [added] }] })
      : [...moves, added],
  )
}

/** Takes back the last step of a variation, if the player added it and nothing branches from it. */
export function undoInVariation(live: LiveGame, at: Place): void {
  const line = lineOf(live, at)
  const last = line.at(-1)
  if (
    !live.canVary ||
    at.ply !== line.length ||
    !last?.isAdded ||
    last.variations ||
    at.forks.length === 0
  )
    throw new Error('Only the last move of a variation of your own can be taken back.')
  live.line = edited(live.line, at.forks, (moves) => moves.slice(0, -1))
}
