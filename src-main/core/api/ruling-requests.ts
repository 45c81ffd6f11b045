// Questions about what the rules say in the game on the board.
import type { Explanation, Move, PackProbe, PieceGuide, SquareName } from '@paratype/chess'
import * as z from 'zod/mini'
import type { TextFile } from './files-view'
import { lookingBack, placeSchema } from './place'
import type { PastView } from './view'

const moveSchema = z.string().check(z.maxLength(40))

/** A move that should be legal, that the last move should have been illegal, or a result. */
const expectationSchema = z.union([
  z.strictObject({ move: moveSchema }),
  z.enum(['illegal', 'white', 'black', 'draw', 'goes-on']),
])
export type Expectation = z.infer<typeof expectationSchema>

/** By target square, the sentences that name the presets or packs which a move there needs. */
export type PackMoves = Readonly<Partial<Record<SquareName, readonly string[]>>>

export interface TypedMove extends Explanation {
  /** The spelling that was judged, which the rules will read the same way when it is played. */
  readonly move: string
}

export const rulingRequests = [
  z.strictObject({ type: z.literal('moment'), ...placeSchema.shape }),
  z.strictObject({ type: z.literal('explain-move'), move: moveSchema, ...lookingBack }),
  z.strictObject({ type: z.literal('read-move'), text: moveSchema, ...lookingBack }),
  z.strictObject({ type: z.literal('pack-moves'), from: z.string(), ...lookingBack }),
  z.strictObject({ type: z.literal('premove-choices'), from: z.string(), to: z.string() }),
  z.strictObject({
    type: z.literal('piece-guide'),
    role: z.string(),
    colour: z.enum(['white', 'black']),
    ...lookingBack,
  }),
  z.strictObject({
    type: z.literal('label-ruling'),
    ply: z.int(),
    ...lookingBack,
    expected: expectationSchema,
  }),
  z.strictObject({ type: z.literal('probe-game') }),
] as const

export interface RulingAnswers {
  moment: PastView
  'explain-move': Explanation
  'read-move': TypedMove
  'pack-moves': PackMoves
  'premove-choices': readonly Move[]
  'piece-guide': PieceGuide | null
  'label-ruling': TextFile
  'probe-game': readonly PackProbe[]
}
