import { checkPack, chess960Fen, Game, presets, type PackInfo } from '@paratype/chess'
import type { Platform } from '../platform/platform'
import { randomBelow } from '../platform/random'

export const START_COUNT = 960

/** All that fixes a game before its first move. */
export interface ChosenRules {
  readonly presets: readonly string[]
  /** Whole packs, so that a game outlives their removal. */
  readonly packs: readonly unknown[]
  readonly startNumber?: number | undefined
}

export const STANDARD_RULES: ChosenRules = { presets: [], packs: [] }

/** Draws a start if the rules have many and none was chosen, and drops the number if they have one. */
export function withStart(rules: ChosenRules, platform: Platform): ChosenRules {
  const { startNumber, ...mix } = rules
  if (!mix.presets.includes('chess960')) return mix
  return { ...mix, startNumber: startNumber ?? randomBelow(START_COUNT, platform) }
}

export function firstPosition({ presets, packs, startNumber }: ChosenRules): Game {
  const fen = startNumber === undefined ? undefined : chess960Fen(startNumber)
  return new Game({ presets, packs, fen })
}

export function describeRules(rules: ChosenRules): PackInfo[] {
  return [
    ...presets.filter(({ id }) => rules.presets.includes(id)),
    ...rules.packs.map((pack) => checkPack(pack)),
  ].map(infoOf)
}

/** Without the productions, which the window has no use for. */
export function infoOf(pack: PackInfo): PackInfo {
  const { id, name, description, category, requires, incompatibleWith } = pack
  return { id, name, description, category, requires, incompatibleWith }
}
