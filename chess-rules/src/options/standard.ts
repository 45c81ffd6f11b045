import { castling } from './castling'
import { castlingRights } from './castling-rights'
import { castlingSafety } from './castling-safety'
import { bareRoyals, fideFlag, minorPieces } from './dead-positions'
import { enPassant } from './en-passant'
import { enPassantObjections } from './en-passant-objections'
import { moveLimit } from './move-limit'
import type { Option } from './option'
import { pawnRanks } from './pawn-ranks'
import { promotion } from './promotion'
import { repetition } from './repetition'

/** The options of standard chess, which a program can bundle without the others. */
export const STANDARD_OPTIONS: readonly Option[] = [
  promotion,
  enPassant,
  castling,
  castlingRights,
  castlingSafety,
  enPassantObjections,
  pawnRanks,
  bareRoyals,
  minorPieces,
  fideFlag,
  moveLimit,
  repetition,
]
