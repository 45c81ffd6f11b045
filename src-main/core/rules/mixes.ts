import { conflicts, presets, type RuleChoice } from '@paratype/chess'
import type { NamedMix } from '../api/rules-view'
import type { Platform } from '../platform/platform'
import { randomBelow } from '../platform/random'

export const NAMED_MIXES: readonly NamedMix[] = [
  { name: 'Standard', presets: [] },
  { name: 'Fairy tale', presets: ['nightriders', 'amazon-queens', 'centaur-kings'] },
  { name: 'Siege', presets: ['cannon-rooks', 'walls', 'king-of-the-hill'] },
  { name: 'Dungeon', presets: ['hit-points', 'king-heals', 'walls', 'portals'] },
  { name: 'Wormholes', presets: ['wrap-horizontal', 'portals', 'bishop-sidestep'] },
  { name: 'Madhouse', presets: ['crazyhouse', 'three-check', 'chess960'] },
]

/** Enough to be new, and few enough to keep in mind while playing. */
const SURPRISE_SIZE = 3

/** Presets that go together, and with the variant of `base`. They include any that `base` has. */
export function surprisePresets(base: RuleChoice, platform: Platform): readonly string[] {
  const untried = [...presets]
  let chosen = base.presets ?? []
  while (chosen.length < SURPRISE_SIZE && untried.length > 0) {
    const drawn = untried.splice(randomBelow(untried.length, platform), 1)
    const larger = [...new Set([...chosen, ...drawn.flatMap((one) => [...one.requires, one.id])])]
    if (conflicts({ ...base, presets: larger }).length === 0) chosen = larger
  }
  return chosen
}
