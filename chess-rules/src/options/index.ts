import type { Rule } from '@paratype/rete'
import { bareKing } from './bare-king'
import { castling } from './castling'
import { castlingRights, commonCastler } from './castling-rights'
import { castlingSafety } from './castling-safety'
import { bareRoyals, fideFlag, minorPieces } from './dead-positions'
import { enPassant } from './en-passant'
import { enPassantObjections } from './en-passant-objections'
import { endingValues } from './ending-values'
import { enemyPuts } from './enemy-puts'
import { extinction } from './extinction'
import { facingKings } from './facing-kings'
import { hoppers } from './hoppers'
import { lameLeapers } from './lame-leapers'
import { moveLimit } from './move-limit'
import type { Option } from './option'
import { pawnRanks } from './pawn-ranks'
import { perpetualCheck } from './perpetual-check'
import { optionalPromotion, promotion, promotionLimits } from './promotion'
import { regions } from './regions'
import { repetition } from './repetition'

const OPTIONS: readonly Option[] = [
  promotion,
  promotionLimits,
  optionalPromotion,
  enPassant,
  castling,
  castlingRights,
  castlingSafety,
  commonCastler,
  regions,
  lameLeapers,
  hoppers,
  facingKings,
  enPassantObjections,
  enemyPuts,
  pawnRanks,
  endingValues,
  bareRoyals,
  minorPieces,
  fideFlag,
  moveLimit,
  repetition,
  perpetualCheck,
  bareKing,
  extinction,
]

/** The productions of the options that facts of these attributes call for. */
export const optionRules = (attributes: ReadonlySet<string>): Rule[] =>
  OPTIONS.flatMap(({ usedWith, rules }) => (attributes.has(usedWith) ? rules : []))
