import type { GameResult } from '@paratype/chess'
import { COLOUR_NAMES } from '../pieces/colours'

const REASONS: Readonly<Record<string, string>> = { 'fifty-moves': 'the fifty-move rule' }

export function scoreOf({ winner }: GameResult): string {
  return winner === null ? '½–½' : winner === 'white' ? '1–0' : '0–1'
}

/** Rules may name reasons of their own, so one that is not listed is spelled out as it is. */
export function describeOutcome({ winner, reason }: GameResult): string {
  const verdict = winner === null ? 'Draw' : `${COLOUR_NAMES[winner]} wins`
  return `${verdict} by ${REASONS[reason] ?? reason.replaceAll('-', ' ')}`
}
