import {
  arrangementOf,
  drawnStart,
  FenError,
  fromSfen,
  reviewArrangement,
  rulesOfFen,
  startCount,
  type Arrangement,
  type RuleChoice,
} from '@paratype/chess'
import type { Mix } from '../api/rules-view'
import type { FenReading, ReviewedPosition } from '../api/setup-requests'

interface Asked {
  readonly arrangement?: Arrangement | undefined
  readonly startNumber?: number | undefined
  /** Draws the start, if the rules have many and none was chosen. */
  readonly seed: string
}

export function reviewPosition(rules: RuleChoice, asked: Asked): ReviewedPosition {
  const count = asked.arrangement ? 0 : startCount(rules)
  const startNumber = count === 0 ? undefined : (asked.startNumber ?? drawnStart(asked.seed, count))
  const arrangement = asked.arrangement ?? arrangementOf(rules, { startNumber })
  return { ...reviewArrangement(rules, arrangement), arrangement, startNumber }
}

function rulesThatRead(fen: string): Mix | null {
  try {
    const { variant, presets } = rulesOfFen(fen)
    arrangementOf({ variant, presets }, { fen })
    return { variant, presets, packs: [] }
  } catch (error) {
    if (error instanceof FenError) return null
    throw error
  }
}

/** Takes shogi's SFEN too, and a board with nothing after it as the first side's move. */
export function readFen(rules: RuleChoice, text: string): FenReading {
  if (!text.includes('/'))
    return {
      problem: 'That is not a FEN, which lists the ranks with a / between them.',
      suits: null,
    }
  const fen = fromSfen(text.trim().replace(/^\S+$/, '$& w'))
  try {
    return { arrangement: arrangementOf(rules, { fen }) }
  } catch (error) {
    if (!(error instanceof FenError)) throw error
    return { problem: error.message, suits: rulesThatRead(fen) }
  }
}
