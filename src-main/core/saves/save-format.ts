import {
  colourFormat,
  endingFormat,
  type Description,
  type RecordedMove,
  type Variation,
} from '@paratype/chess'
import * as z from 'zod/mini'
import { describeMismatch, gameIdSchema, timeControlSchema } from '../api/schemas'
import { errorMessage } from '../platform/error-message'
import { seatRecordSchema, sharingSchema } from './seat-record'

const NEWEST_VERSION = 3

/**
 * The oldest format that holds a game, so that a release which would misread it refuses it. Format 2
 * adds `variant`, and format 3 turns of several steps and rolls.
 */
export function versionFor(variant: string | undefined, { conventions }: Description): 1 | 2 | 3 {
  if (conventions.includes('turns') || conventions.includes('chance')) return 3
  return variant === undefined ? 1 : 2
}

export interface SavedMove extends RecordedMove {
  readonly variations?: SavedVariation[] | undefined
  /** The player added it to a variation. It is no part of the game, or of its file. */
  readonly isAdded?: true | undefined
}

export interface SavedVariation extends Variation {
  readonly moves: SavedMove[]
}

// Objects are loose, so that a field which this release does not know survives a rewrite.
const savedMoveSchema: z.ZodMiniType<SavedMove> = z.looseObject({
  uci: z.string(),
  san: z.string(),
  /** The same side's turn went on after it. */
  continues: z.optional(z.literal(true)),
  /** The mover's remaining time after the move. */
  clockMs: z.optional(z.number()),
  comment: z.optional(z.string()),
  nags: z.optional(z.array(z.int())),
  variations: z.optional(z.array(z.lazy(() => variationSchema))),
  isAdded: z.optional(z.literal(true)),
})

const variationSchema = z.looseObject({
  comment: z.optional(z.string()),
  moves: z.array(savedMoveSchema),
})

const milliseconds = z.int().check(z.nonnegative())

const timeLeft = z.optional(z.object({ white: milliseconds, black: milliseconds }))

/** A move or an ending that Undo has taken back, with the clocks as they stood then. */
const undoneSchema = z.union([
  z.object({ move: savedMoveSchema, timeLeft }),
  z.object({ ending: endingFormat, timeLeft }),
])

export const saveSchema = z.looseObject({
  version: z.literal([1, 2, NEWEST_VERSION]),
  id: gameIdSchema,
  name: z.optional(z.string()),
  createdAt: z.string(),
  updatedAt: z.string(),
  /** A built-in one other than chess. */
  variant: z.optional(z.string()),
  presets: z.array(z.string()),
  packs: z.array(z.unknown()),
  draws: z.enum(['automatic', 'claim']),
  startFen: z.string(),
  startNumber: z.optional(z.int()),
  /** Only if it decides something: the rolls, or the start. It must reach no view. */
  seed: z.optional(z.string()),
  timeControl: z.optional(timeControlSchema),
  timeLeft,
  /** Before the first move. */
  comment: z.optional(z.string()),
  moves: z.array(savedMoveSchema),
  players: z.looseObject({ white: z.nullable(z.string()), black: z.nullable(z.string()) }),
  tags: z.record(z.string(), z.string()),
  ending: z.nullable(endingFormat),
  /** What Redo would bring back, the next last. */
  undone: z.catch(z.optional(z.array(undoneSchema)), undefined),
  /** How many of the moves came from a file. With any, the game is never changed: a copy is. */
  importedPlies: z.catch(z.optional(z.int()), undefined),
  /** The imported or finished game that this one is a copy of, until it is renamed. */
  copyOf: z.catch(z.optional(gameIdSchema), undefined),
  /** The colour that this player had over the network. */
  seat: z.optional(colourFormat),
  // A record that cannot be read costs the room, and not the game.
  room: z.catch(z.optional(seatRecordSchema), undefined),
  sharing: z.catch(z.optional(sharingSchema), undefined),
  finalFen: z.string(),
  outcome: z.nullable(z.object({ winner: z.nullable(colourFormat), reason: z.string() })),
})

export type Save = z.infer<typeof saveSchema>
export type UndoneStep = z.infer<typeof undoneSchema>

const versionSchema = z.object({ version: z.int() })

/** A room from before there were keys cannot be rejoined, but still says which game it was. */
const keylessRoomSchema = z.object({ room: sharingSchema })

/** Throws with a clause that completes "The game could not be opened: …". */
export function parseSave(text: string): Save {
  const json = parseJson(text)
  const version = versionSchema.safeParse(json).data?.version
  if (version !== undefined && version > NEWEST_VERSION) {
    throw new Error(`it was saved by a newer version of Paratype Chess (format ${version})`)
  }
  const parsed = saveSchema.safeParse(json)
  if (!parsed.success) throw new Error(`it is damaged (${describeMismatch(parsed.error)})`)
  const sharing = parsed.data.sharing ?? keylessRoomSchema.safeParse(json).data?.room
  return sharing ? { ...parsed.data, sharing } : parsed.data
}

export function makeSave(save: Save): string {
  return `${JSON.stringify(save, null, 2)}\n`
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new Error(`it is damaged (${errorMessage(cause)})`, { cause })
  }
}
