import type { Colour, GameResult, PackInfo } from '@paratype/chess'
import { COLOUR_NAMES, opposite } from '../pieces/colours'

const REASONS = new Map([
  ['fifty-moves', 'the fifty-move rule'],
  ['move-limit', 'the move limit'],
])

export function scoreOf({ winner }: GameResult): string {
  return winner === null ? '½–½' : winner === 'white' ? '1–0' : '0–1'
}

/** For a player who had one colour. */
export function verdictFor(seat: Colour, { winner }: GameResult): string {
  return winner === null ? 'You drew' : winner === seat ? 'You won' : 'You lost'
}

/** Rules may name reasons of their own, so one that is not listed is spelled out as it is. */
export function describeOutcome(
  { winner, reason }: GameResult,
  rules: readonly PackInfo[],
): string {
  const verdict = winner === null ? 'Draw' : `${COLOUR_NAMES[winner]} wins`
  if (reason === 'declared') return `${verdict}, as recorded`
  if (reason === 'time')
    return winner === null
      ? 'Draw: time ran out, and the other side cannot win'
      : `${verdict} on time`
  const loser = winner && COLOUR_NAMES[opposite(winner)]
  if (reason === 'bare-king')
    return loser ? `${verdict}: ${loser}'s king is bare` : 'Draw: both kings are bare'
  // "By perpetual check" would say that the winner gave it.
  if (reason === 'perpetual-check' && loser) return `${verdict}: ${loser} gave perpetual check`
  const rule = rules.find(({ id }) => id === reason)
  if (rule) return `${verdict}: ${rule.name}`
  return `${verdict} by ${REASONS.get(reason) ?? reason.replaceAll('-', ' ')}`
}
