// The requests of the screen that sets up a position.
import { colourFormat, LARGEST_BOARD, type Arrangement, type Review } from '@paratype/chess'
import * as z from 'zod/mini'
import type { Mix } from './rules-view'
import { fenSchema, rulesChoiceSchema } from './schemas'

const word = z.string().check(z.maxLength(100))
const count = z.int().check(z.nonnegative(), z.maximum(999_999))

const listOf = <Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<readonly Item[]> =>
  z.array(item).check(z.maxLength(most))

const SQUARES = LARGEST_BOARD ** 2
const squares = listOf(word, SQUARES)
const kind = { role: word, colour: colourFormat }

const arrangementSchema: z.ZodMiniType<Arrangement> = z.object({
  board: listOf(z.object({ ...kind, square: word, promoted: z.boolean() }), SQUARES),
  neutrals: listOf(z.object({ role: word, square: word }), SQUARES),
  pockets: listOf(z.object(kind), 1000),
  turn: colourFormat,
  castling: squares,
  unmoved: squares,
  enPassant: squares,
  checksGiven: z.object({ white: count, black: count }),
  ...{ countLimit: count, halfmoves: count, fullmoves: count, made: count },
  owed: listOf(word, 100),
})

export const setupRequests = [
  // Without an arrangement, of the rules' own start.
  z.strictObject({
    type: z.literal('review-position'),
    rules: rulesChoiceSchema,
    arrangement: z.optional(arrangementSchema),
  }),
  z.strictObject({ type: z.literal('read-fen'), rules: rulesChoiceSchema, fen: fenSchema }),
] as const

export interface ReviewedPosition extends Review {
  /** What was reviewed. */
  readonly arrangement: Arrangement
  /** Which of the rules' own starts that is, if none was given and they have many. */
  readonly startNumber: number | undefined
}

export type FenReading =
  | { readonly arrangement: Arrangement; readonly problem?: never }
  | {
      readonly problem: string
      /** Other rules, under which it can be read. */
      readonly suits: Mix | null
    }

export interface SetupAnswers {
  'review-position': ReviewedPosition
  'read-fen': FenReading
}
