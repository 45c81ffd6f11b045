import { LiveGame } from '../game/live-game'
import { mintGameId } from '../saves/game-id'
import type { AppForRooms } from './app-for-rooms'
import { forkOf, mergeCopy } from './merge'
import type { Copy } from './wire/messages'
import { deriveKey } from './wire/seal'

/** Their copy as a game of its own, if it is a possible one that goes another way than ours. */
function rivalOf({ platform }: AppForRooms, game: LiveGame, theirs: Copy): LiveGame | null {
  if (theirs.game !== game.sharing?.game) return null
  const rival = LiveGame.fromSetup(mintGameId(platform), platform.now(), game.setup, game.rules)
  try {
    mergeCopy(rival, theirs, { isTrusted: true, allows: () => true }, ({ uci }) => rival.play(uci))
  } catch {
    return null
  }
  const [own, other] = [game.chess.result(), rival.chess.result()]
  const endsOtherwise = own && other && own.winner !== other.winner
  if (forkOf(game.uciMoves, theirs) < 0 && !endsOtherwise) return null
  theirs.moves.forEach(({ clockMs }, ply) => rival.setTimeAfter(ply, clockMs))
  if (rival.clock && theirs.timeLeft) rival.clock.left = { ...theirs.timeLeft }
  rival.labels = { name: 'As your opponent has it', players: game.labels.players }
  rival.seat = game.seat
  return rival
}

/** Keeps both games, and tells the player. `objection` is ours, or `null` if it is the opponent's. */
export function reportDispute(
  app: AppForRooms,
  game: LiveGame,
  theirs: Copy,
  objection: string | null,
): void {
  const rival = rivalOf(app, game, theirs)
  if (rival === null) {
    const cause = objection
      ? `Your opponent's copy of the game cannot be accepted: ${objection}.`
      : "Your opponent's app could not accept your copy of the game."
    return app.tell(
      `${cause} The room has closed, and your copy is kept. If one of you has lost moves, host the game again, and the longer copy goes on.`,
    )
  }
  // They are two games now, and each has the same new key on both sides, for hosting it again.
  for (const [one, owner] of [
    [game, game.seat],
    [rival, theirs.colour],
  ] as const)
    one.sharing = game.sharing && { ...game.sharing, game: deriveKey(`${theirs.game} ${owner}`) }
  app.saveOffBoard(rival)
  const ply = forkOf(game.uciMoves, theirs)
  const [ours, other] = [game, rival].map(({ chess }) => chess.history()[ply]?.san)
  const difference = ply < 0 ? 'they end differently' : `you have ${ours} where they have ${other}`
  app.tell(
    `Your game and your opponent's differ: ${difference}. The room has closed, and both games are in Saved games.`,
  )
}
