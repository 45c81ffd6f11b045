import * as z from 'zod/mini'
import { LOOKS } from '../vocabulary/looks'
import { LARGEST_BOARD } from '../vocabulary/squares'

const text = (max: number): z.ZodMiniString<string> => z.string().check(z.maxLength(max))
const fitting = (pattern: RegExp, problem: string): z.ZodMiniString<string> =>
  z.string().check(z.regex(pattern, problem))
const whole = (least: number, most: number): z.ZodMiniNumberFormat =>
  z.int().check(z.minimum(least), z.maximum(most))
const bySide = (value: z.ZodMiniType, forms: string): z.ZodMiniType =>
  z.union(
    [value, z.strictObject({ white: value, black: value })],
    `this must be ${forms}, or one for "white" and one for "black"`,
  )

const NAME =
  'a piece has a name of up to 30 letters, digits, spaces and dashes, which starts with a letter'
const role = fitting(/^\p{L}[\p{L}\p{M}\d '’-]{0,29}$/u, NAME)
const roles = z.array(role).check(z.maxLength(26))
const region = bySide(text(600), 'squares, such as "*2" or "c1-e3"')
const flag = bySide(z.boolean(), 'true or false')
const file = fitting(/^[a-l]$/, 'a file is one letter from a to l')
const value = z.enum(['loss', 'draw', 'win'])

const look = fitting(
  new RegExp(
    `^(${LOOKS.join('|')}|[Mm][\\s,]*[-+.\\d][-+.,\\d\\sMmLlHhVvCcSsQqTtAaZzEe]{1,3000})$`,
  ),
  `a look is SVG path data of up to 3,000 characters, or one of ${LOOKS.join(', ')}`,
)

const piece = z.partial(
  z.strictObject({
    letter: fitting(/^[A-Z]$/, 'a letter is one capital from A to Z'),
    moves: bySide(text(60), 'Betza notation of up to 60 characters, such as "BN"'),
    look,
    sanLetter: fitting(/^[A-Z]?$/, 'this is one capital from A to Z, or empty'),
    royal: flag,
    promotes: bySide(z.union([z.boolean(), roles]), 'true, false or a list of pieces'),
    resetsCount: flag,
    region,
  }),
)

/** The shape of a pack's `variant`. `checkVariant` asks whether it makes sense. */
export const declarationFormat = z.partial(
  z.strictObject({
    parent: text(40),
    files: whole(1, LARGEST_BOARD),
    ranks: whole(1, LARGEST_BOARD),
    start: text(400),
    pieces: z.record(role, z.nullable(piece), {
      error: ({ code }) => (code === 'invalid_key' ? NAME : 'this must list pieces by name'),
    }),
    doubleStep: z.union([z.literal(false), region], 'this must be false, or squares such as "*2"'),
    castling: z.union(
      [
        z.literal(false),
        z.partial(z.strictObject({ king: role, rook: role, kingSide: file, queenSide: file })),
      ],
      'this must be false, or have any of "king", "rook", "kingSide" and "queenSide"',
    ),
    promotionZone: region,
    optionalPromotion: z.boolean(),
    promotionLimits: z.record(z.string(), whole(1, 144)),
    facingKings: z.boolean(),
    checkmate: value,
    stalemate: value,
    repetition: value,
    repetitions: whole(0, 9),
    perpetualCheckLoses: z.boolean(),
    moveLimit: whole(0, 1000),
    bareKingLoses: z.boolean(),
    extinction: roles,
  }),
)
