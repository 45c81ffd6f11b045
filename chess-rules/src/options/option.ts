import type { Rule } from '@paratype/rete'
import type { ChessSchema } from '../vocabulary/schema'

/** Productions that a game has only if its variant or one of its packs has a fact of `usedWith`. */
export interface Option {
  readonly usedWith: keyof ChessSchema['derived']
  readonly rules: readonly Rule[]
}
