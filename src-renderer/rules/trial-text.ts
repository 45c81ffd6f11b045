// What a pack's random games showed, in a player's words. The inspector has the figures.
import type { NamedTrial } from '../../src-main/core/api/rules-view'

const CONCERNS: Record<NamedTrial['concerns'][number], string> = {
  idle: 'changes nothing: games go the same way with it and without it.',
  abrupt: 'ends most games within a move or two.',
  failing: 'has a fault that may stop a game. Its author can find it in the inspector.',
}

export const concernsOf = ({ name, concerns }: NamedTrial): string[] =>
  concerns.map((concern) => `${name} ${CONCERNS[concern]}`)

export function effectOf({ name, isNewGame, changedShare }: NamedTrial): string {
  if (isNewGame) return `${name} is a game of its own, with another board or other pieces.`
  if (changedShare >= 0.5) return `Expect ${name} to come into play on most turns.`
  if (changedShare >= 0.05) return `Expect ${name} to come into play now and then.`
  return `Expect ${name} to come into play only rarely.`
}
