import { tagsAfterChange } from '@paratype/chess'
import type { Save } from '../saves/save-format'
import type { Setup } from './game-save'
import { LiveGame } from './live-game'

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

/** A game of its own that starts as the original did, up to `ply`. */
export function forkGame(original: LiveGame, ply: number, id: string, now: Date): LiveGame {
  const { name } = original.labels
  const fork = LiveGame.around(original.chess.at(ply), original.rules, id, now, {
    ...fieldsUpTo(original, ply, now),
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
