import type { VariantInfo } from '@paratype/chess'
import type { GameView } from '../../src-main/core/api/view'

/** What sets a game apart from standard chess: its variant first, then its presets and packs. */
export const differencesOf = ({ variant, rules }: GameView): readonly VariantInfo[] =>
  // A pack may have the ID of a variant.
  variant ? [{ ...variant, id: `variant:${variant.id}` }, ...rules] : rules

export const rulesTitle = (names: readonly string[]): string => names.join(', ') || 'Standard chess'
