import { startGame } from '../game/start'
import { ifReadable, parseFen, parseState } from '../notation/fen'
import { objectionTo, requireVariant } from '../packs/catalogue'
import { equipmentOf } from '../packs/equipment'
import type { RuleChoice } from '../vocabulary/pack'
import { DEFAULT_VARIANT } from '../vocabulary/variant'
import { rightsIn } from './fen-notices'
import { ranksOf, variantOfFen } from './implied-variant'
import { namedRules, type NamedRules } from './named-rules'

/** The preset that X-FEN's and Shredder's castling letters were made for. */
export const SHUFFLED = 'chess960'

/** How many of a FEN's castling rights some rules allow. */
const rightsUnder = (rules: RuleChoice, fen: string): number =>
  ifReadable(() => rightsIn(startGame({ ...rules, fen }).startFen).length) ?? 0

/** Each rank has what it has at the start, and some in another order. */
function isRearranged(fen: string, start: string): boolean {
  const sorted = (text: string): string =>
    ranksOf(text)
      .map((rank) => [...rank].sort().join(''))
      .join()
  return ranksOf(fen).join() !== ranksOf(start).join() && sorted(fen) === sorted(start)
}

/** Many programs write KQkq whatever the position, so those letters count only in a start. */
function isShuffled(fen: string, variant: string, presets: readonly string[]): boolean {
  const { castling } = parseState(fen)
  const isStart = /^[A-Z]/.test(castling) && isRearranged(fen, requireVariant(variant).start)
  if (!isStart && !/[^kq]/i.test(castling)) return false
  if (objectionTo(SHUFFLED, { variant }) !== null) return false
  const kept = rightsUnder({ variant, presets: [...presets, SHUFFLED] }, fen)
  return (isStart && kept === rightsIn(fen).length) || kept > rightsUnder({ variant, presets }, fen)
}

/** A FEN names no rules, but only one preset each has pockets, counts checks or castles from any file. */
export function presetsOfFen(fen = '', variant: string = DEFAULT_VARIANT): string[] {
  const setup = ifReadable(() => parseFen(fen, equipmentOf({ variant })))
  if (setup === null) return []
  const hasPockets = setup.pockets !== null || setup.board.some(({ promoted }) => promoted)
  const presets = [...(hasPockets ? ['crazyhouse'] : []), ...(setup.checks ? ['three-check'] : [])]
  return isShuffled(fen, variant, presets) ? [...presets, SHUFFLED] : presets
}

/** The rules under which a FEN opens by itself. Throws `FenError` if its board does not tell. */
export function rulesOfFen(fen: string): NamedRules {
  const variant = variantOfFen(fen)
  return namedRules(variant, presetsOfFen(fen, variant))
}
