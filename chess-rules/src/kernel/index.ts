import type { Rule } from '@paratype/rete'
import { askingRules } from './asking'
import { descriptionRules } from './description'
import { endingRules } from './endings'
import { geometryRules } from './geometry'
import { legalityRules } from './legality'
import { lineObjectionRules } from './line-objections'
import { moveRules } from './moves'
import { playingRules } from './playing'
import { royalSafetyRules } from './royal-safety'
import { safetyObjectionRules } from './safety-objections'
import { setupRules } from './setup'
import { strideRules } from './strides'
import { timeRules } from './time'
import { weighingEverything, weighingWhatMatters } from './weighing'

/** The productions of every game, with those of its options where their sentences come first. */
export const kernelWith = (optionRules: readonly Rule[], weighsEveryMove = false): Rule[] => [
  ...descriptionRules,
  ...geometryRules,
  ...strideRules,
  ...moveRules,
  ...(weighsEveryMove ? weighingEverything : weighingWhatMatters),
  ...optionRules,
  ...royalSafetyRules,
  ...legalityRules,
  ...askingRules,
  ...lineObjectionRules,
  ...safetyObjectionRules,
  ...playingRules,
  ...endingRules,
  ...timeRules,
  ...setupRules,
]
