import { engineOf } from '../game/engine'
import type { Game } from '../game/game'
import { startGame } from '../game/start'
import { disagreement, positionOf, startUnder } from '../gate/examples'
import { link } from '../packs/link'
import { WORK_LIMITS } from '../packs/work-limits'
import { FenError } from '../vocabulary/errors'
import type { Pack } from '../vocabulary/pack'
import { unmatchedIn } from './match-counts'

export interface PackTrial {
  readonly positions: number
  /** The share of those in which the legal moves, the result or the last move's effect differ without the pack. */
  readonly changedShare: number
  /** Productions that matched in no random game and no example. */
  readonly neverMatched: readonly string[]
  readonly warnings: readonly string[]
}

const GAMES = 8
const PLIES = 60
const AT_ONCE = 4

const placement = (game: Game): string => game.fen().split(/[[ ]/, 1).join().replaceAll('~', '')
const rulings = (game: Game): string =>
  JSON.stringify([placement(game), game.legalMoves(), game.result()])

/** The same position without the pack, or `null` if it is impossible there. */
function without({ requires: presets }: Pack, game: Game): Game | null {
  const fen = game.fen()
  for (const attempt of [fen, fen.replace(/\[.*\]|~| \d\+\d/g, '')]) {
    try {
      return startGame({ presets, fen: attempt })
    } catch (error) {
      if (!(error instanceof FenError)) throw error
    }
  }
  return null
}

function holdsWithout(pack: Pack): boolean {
  const start = (fen: string | undefined): Game => startGame({ presets: pack.requires, fen })
  try {
    return pack.examples.every(
      (example) => disagreement(example, positionOf(example, start)) === null,
    )
  } catch {
    return false
  }
}

/** Plays seeded random games under a pack that has passed `checkPack`, to see what it does. */
export function trialPack(pack: Pack): PackTrial {
  const start = startUnder(pack)
  let neverMatched = link(pack).rules.map(({ name }) => name)
  const noteMatches = (game: Game): void => {
    game.markers()
    neverMatched = unmatchedIn(engineOf(game).session, neverMatched)
  }

  let seed = 1
  const tally = { positions: 0, changed: 0, endedAtOnce: 0, work: 0 }
  const warnings = new Set<string>()
  for (let played = 0; played < GAMES && tally.work < WORK_LIMITS.trial; played++) {
    const game = start(undefined)
    const { session } = engineOf(game)
    let plain = without(pack, game)
    try {
      for (let ply = 0; ply <= PLIES && tally.work + session.work < WORK_LIMITS.trial; ply++) {
        tally.positions++
        if (!plain || rulings(plain) !== rulings(game)) tally.changed++
        const moves = game.legalMoves()
        const move = moves[(seed = (seed * 48271) % 2147483647) % moves.length]
        if (move === undefined && ply <= AT_ONCE) tally.endedAtOnce++
        if (move === undefined || ply === PLIES) break
        if (plain && placement(plain) !== placement(game)) plain = without(pack, game)
        game.play(move.uci)
        if (plain?.legalMoves().some(({ uci }) => uci === move.uci)) plain.play(move.uci)
        else plain = without(pack, game)
      }
    } catch (error) {
      warnings.add(`A move failed in a random game: ${(error as Error).message}`)
    }
    noteMatches(game)
    tally.work += session.work
  }
  for (const example of pack.examples) {
    const game = positionOf(example, start)
    game.markers()
    disagreement(example, game)
    noteMatches(game)
  }

  if (tally.changed === 0 && holdsWithout(pack)) {
    warnings.add(
      'The pack changes nothing: its examples hold without it, and random games play the same.',
    )
  }
  if (tally.endedAtOnce > GAMES / 2) {
    warnings.add(
      `The pack ends most games at once: ${tally.endedAtOnce} of ${GAMES} within ${AT_ONCE / 2} moves.`,
    )
  }
  const { positions, changed } = tally
  return { positions, changedShare: changed / positions, neverMatched, warnings: [...warnings] }
}
