import { hasChance } from '../formats/seed'
import { engineOf } from '../game/engine'
import type { Game } from '../game/game'
import { startGame } from '../game/start'
import { disagreement, positionOf, settingOf, startUnder, type StartGame } from '../gate/examples'
import { chosenVariant } from '../packs/catalogue'
import { equipmentOf } from '../packs/equipment'
import { link } from '../packs/link'
import { WORK_LIMITS } from '../packs/work-limits'
import { FenError, RulesError } from '../vocabulary/errors'
import type { Pack, RuleChoice } from '../vocabulary/pack'
import { placementOf } from '../vocabulary/placement'
import { unmatchedIn } from './match-counts'

export interface PackTrial {
  readonly positions: number
  /** The share of those in which the legal moves, the result or the last move's effect differ without the pack. */
  readonly changedShare: number
  /** It declares another board or other pieces, so no position is the same without it. */
  readonly isNewGame: boolean
  /** Productions that matched in no random game and no example. */
  readonly neverMatched: readonly string[]
  readonly warnings: readonly string[]
  /** What the warnings are about: it changes nothing, ends games at once, or makes a move fail. */
  readonly concerns: readonly Concern[]
}

type Concern = 'idle' | 'abrupt' | 'failing'

const GAMES = 8
const PLIES = 60
const AT_ONCE = 4

const placement = (game: Game): string => placementOf(game.fen()).replaceAll('~', '')
const rulings = (game: Game): string =>
  JSON.stringify([placement(game), game.turn(), game.legalMoves(), game.result()])

/** The same position without the pack, or `null` if it is impossible there. */
function without(rules: RuleChoice, game: Game): Game | null {
  const fen = game.fen()
  for (const attempt of [fen, fen.replace(/\[.*\]|~| \d\+\d/g, '')]) {
    try {
      return startGame({ ...rules, fen: attempt })
    } catch (error) {
      if (!(error instanceof FenError || error instanceof RulesError)) throw error
    }
  }
  return null
}

/** What a pack is put on. For one that declares a variant, that is its parent. */
const baseOf = (pack: Pack, variant = settingOf(pack).variant): RuleChoice => ({
  ...settingOf(pack),
  variant: pack.variant ? pack.variant.parent : variant,
})

function shapeOf(rules: RuleChoice): string {
  const { kinds, ...board } = equipmentOf(rules)
  return JSON.stringify([
    { ...board, neutrals: null },
    kinds.map(({ role, letter }) => role + letter).sort(),
  ])
}

/** A declaration can differ in what random games never come to, such as the value of stalemate. */
function declaresChange(pack: Pack): boolean {
  const [own, parent] = [{ packs: [pack] }, baseOf(pack)].map((rules) =>
    JSON.stringify({ ...chosenVariant(rules), id: '', name: '', description: '' }),
  )
  return pack.variant !== undefined && own !== parent
}

function holdsWithout(pack: Pack): boolean {
  const start: StartGame = (from) => startGame({ ...baseOf(pack), ...from })
  try {
    return pack.examples.every(
      (example) => disagreement(example, positionOf(example, start)) === null,
    )
  } catch {
    return false
  }
}

/** Plays seeded random games under a pack that has passed `checkPack`, to see what it does. The default `variant` is that of its examples. */
export function trialPack(pack: Pack, variant?: string): PackTrial {
  const base = baseOf(pack, variant)
  const rules = { ...(pack.variant ? settingOf(pack) : base), packs: [pack] }
  const isNewGame = shapeOf(rules) !== shapeOf(base)
  const plainOf = (game: Game): Game | null => (isNewGame ? null : without(base, game))
  let neverMatched = link(pack).rules.map(({ name }) => name)
  const noteMatches = (game: Game): void => {
    game.markers()
    neverMatched = unmatchedIn(engineOf(game).session, neverMatched)
  }

  const hasRolls = hasChance(startGame(rules))
  let seed = 1
  const tally = { positions: 0, changed: 0, endedAtOnce: 0, work: 0 }
  const warnings = new Map<string, Concern>()
  for (let played = 0; played < GAMES && tally.work < WORK_LIMITS.trial; played++) {
    const game = startGame({ ...rules, seed: hasRolls ? `trial ${played}` : undefined })
    const { session } = engineOf(game)
    let plain = plainOf(game)
    try {
      for (let ply = 0; ply <= PLIES && tally.work + session.work < WORK_LIMITS.trial; ply++) {
        tally.positions++
        if (!plain || rulings(plain) !== rulings(game)) tally.changed++
        const moves = game.legalMoves()
        const move = moves[(seed = (seed * 48271) % 2147483647) % moves.length]
        if (move === undefined && ply <= AT_ONCE) tally.endedAtOnce++
        if (move === undefined || ply === PLIES) break
        if (plain && (placement(plain) !== placement(game) || plain.turn() !== game.turn()))
          plain = plainOf(game)
        game.play(move.uci)
        if (plain?.legalMoves().some(({ uci }) => uci === move.uci)) plain.play(move.uci)
        else plain = plainOf(game)
      }
    } catch (error) {
      warnings.set(`A move failed in a random game: ${(error as Error).message}`, 'failing')
    }
    noteMatches(game)
    tally.work += session.work
  }
  for (const example of pack.examples) {
    const game = positionOf(example, startUnder(pack))
    game.markers()
    disagreement(example, game)
    noteMatches(game)
  }

  if (tally.changed === 0 && !declaresChange(pack) && holdsWithout(pack)) {
    warnings.set(
      'The pack changes nothing: its examples hold without it, and random games play the same.',
      'idle',
    )
  }
  if (tally.endedAtOnce > GAMES / 2) {
    warnings.set(
      `The pack ends most games at once: ${tally.endedAtOnce} of ${GAMES} within ${AT_ONCE / 2} moves.`,
      'abrupt',
    )
  }
  const { positions, changed } = tally
  return {
    positions,
    changedShare: changed / positions,
    isNewGame,
    neverMatched,
    warnings: [...warnings.keys()],
    concerns: [...new Set(warnings.values())],
  }
}
