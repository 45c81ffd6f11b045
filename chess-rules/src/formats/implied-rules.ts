import { startGame } from '../game/start'
import { ifReadable, parseFen, parseState } from '../notation/fen'
import { conflicts, requireVariant } from '../packs/catalogue'
import { hasPockets } from '../variants/kinds'
import type { RuleChoice } from '../vocabulary/pack'
import { DEFAULT_VARIANT } from '../vocabulary/variant'
import { builtIn } from './built-in-variants'
import { rightsIn } from './fen-notices'
import { isRearranged } from './fen-ranks'
import { variantOfFen } from './implied-variant'
import { namedRules, type NamedRules } from './named-rules'

/** The preset that X-FEN's and Shredder's castling letters were made for. */
export const SHUFFLED = 'chess960'

/** How many of a FEN's castling rights some rules allow. */
export const rightsUnder = (rules: RuleChoice, fen: string): number =>
  ifReadable(() => rightsIn(startGame({ ...rules, fen }).startFen).length) ?? 0

/** Many programs write KQkq whatever the position, so those letters count only in a start. */
export function isShuffled(fen: string, { variant, presets }: NamedRules): boolean {
  const castling = ifReadable(() => parseState(fen).castling) ?? ''
  const isStart = /^[A-Z]/.test(castling) && isRearranged(fen, requireVariant(variant).start)
  if (!isStart && !/[^kq]/i.test(castling)) return false
  const shuffled = { variant, presets: [...presets, SHUFFLED] }
  if (conflicts(shuffled).length > 0) return false
  const kept = rightsUnder(shuffled, fen)
  return (isStart && kept === rightsIn(fen).length) || kept > rightsUnder({ variant, presets }, fen)
}

/** Whether a shuffled start, or a file's letter, claims castling rights that some rules do not allow. */
export function losesShuffledRights(fen: string, rules: NamedRules): boolean {
  const castling = ifReadable(() => rightsIn(fen)) ?? ''
  const isClaimed =
    /[^kq]/i.test(castling) || isRearranged(fen, requireVariant(rules.variant).start)
  return isClaimed && rightsUnder(rules, fen) < castling.length
}

/** A FEN names no rules, but only one preset each has pockets, counts checks or castles from any file. */
export function presetsOfFen(fen = '', variant: string = DEFAULT_VARIANT): string[] {
  const { declared, equipment } = builtIn(variant)
  const setup = ifReadable(() => parseFen(fen, equipment))
  if (setup === null) return []
  // In makruk and its kin, other programs mark promoted pieces with no pocket to take them.
  const isMarked = declared.id === DEFAULT_VARIANT && setup.board.some(({ promoted }) => promoted)
  const presets = [
    ...((setup.pockets !== null || isMarked) && !hasPockets(declared) ? ['crazyhouse'] : []),
    ...(setup.checks && !declared.checks ? ['three-check'] : []),
  ]
  return isShuffled(fen, { variant, presets }) ? [...presets, SHUFFLED] : presets
}

/** The rules under which a FEN opens by itself. Throws `FenError` if its board does not tell. */
export function rulesOfFen(fen: string): NamedRules {
  const variant = variantOfFen(fen)
  return namedRules(variant, presetsOfFen(fen, variant))
}
