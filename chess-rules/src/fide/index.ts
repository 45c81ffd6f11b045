import type { Rule } from '@paratype/rete'
import type { ChessFact } from '../vocabulary/facts'
import { askingRules } from './asking'
import { castlingFacts, castlingRules } from './castling'
import { enPassantRules } from './en-passant'
import { endingRules } from './endings'
import { boardFacts, geometryRules } from './geometry'
import { kingSafetyRules } from './king-safety'
import { legalityRules } from './legality'
import { moveRules } from './moves'
import { pieceFacts } from './pieces'
import { playingRules } from './playing'
import { setupRules } from './setup'
import { timeRules } from './time'

export const fideFacts: readonly ChessFact[] = [...boardFacts, ...pieceFacts, ...castlingFacts]

export const fideRules: readonly Rule[] = [
  ...geometryRules,
  ...moveRules,
  ...enPassantRules,
  ...castlingRules,
  ...kingSafetyRules,
  ...legalityRules,
  ...askingRules,
  ...playingRules,
  ...endingRules,
  ...timeRules,
  ...setupRules,
]
