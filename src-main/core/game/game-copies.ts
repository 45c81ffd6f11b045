import { tagsAfterChange, type DrawMode, type Game } from '@paratype/chess'
import type { Place } from '../api/place'
import type { Save } from '../saves/save-format'
import { atStart, type Setup } from './game-save'
import { LiveGame } from './live-game'
import { chessAt, lineOf } from './variations'

/** What a game of its own takes from the first `ply` moves of another. */
function fieldsUpTo(original: LiveGame, ply: number, now: Date): Setup & Partial<Save> {
  const { players, tags, comment, moves } = original.toSave(now)
  return {
    ...original.setup,
    players,
    tags: tagsAfterChange(tags, ply < moves.length ? ply : undefined),
    comment,
    moves: moves.slice(0, ply),
    importedPlies: 0,
  }
}

/** The moves that lead to a place in a variation, on a board of their own. */
function fromVariation(original: LiveGame, at: Place): { game: Game; fields: Partial<Save> } {
  const reached = chessAt(original, at)
  // After a null move, the game starts from the position that it left.
  const { startFen } = reached
  const moves = lineOf(original, at).slice(at.ply - reached.history().length, at.ply)
  const replayed = (draws: DrawMode): { game: Game; draws: DrawMode } => {
    const game = atStart({ ...original.setup, startFen, draws }, original.rules)
    for (const { uci } of moves) if (!game.result()) game.play(uci)
    // The variation has gone on past a draw, so the new game must be able to.
    return game.history().length < moves.length && draws !== 'claim'
      ? replayed('claim')
      : { game, draws }
  }
  const { game, draws } = replayed(original.setup.draws)
  return {
    game,
    fields: {
      draws,
      ...(moves.length < at.ply && { startFen, startNumber: undefined, comment: undefined }),
      moves: moves.map(({ isAdded, ...move }) => move),
    },
  }
}

/** A game of its own that starts as the original did, up to a place in it or its variations. */
export function forkGame(original: LiveGame, at: Place, id: string, now: Date): LiveGame {
  const { name } = original.labels
  const [branch] = at.forks
  const { game, fields } = branch
    ? fromVariation(original, at)
    : { game: original.chess.at(at.ply), fields: {} }
  const fork = LiveGame.around(game, original.rules, id, now, {
    ...fieldsUpTo(original, branch?.ply ?? at.ply, now),
    ...fields,
    name: name && `${name} (continued)`,
  })
  fork.clock?.rewindTo(fork.plies)
  return fork
}

/** The game as it stands, for changes that must leave the original as it is. */
export function copyGame(original: LiveGame, id: string, now: Date): LiveGame {
  const { name, moves, undone, seat, ending, timeLeft } = original.toSave(now)
  const copy = LiveGame.around(original.chess.at(moves.length), original.rules, id, now, {
    ...fieldsUpTo(original, moves.length, now),
    ...{ name, undone, seat, timeLeft },
    copyOf: original.id,
  })
  if (ending) copy.end(ending)
  if (copy.clock && original.clock) copy.clock.paused = original.clock.paused
  return copy
}
