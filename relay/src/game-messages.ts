import * as z from 'zod/mini'
import { count, failure, text } from './envelope'

/** Characters of a game's state in one frame. Escaped, they stay under the frame limit. */
export const PART_LENGTH = 16_000
export const MAX_PARTS = 200

const colour = z.enum(['white', 'black'])
const key = z.string().check(z.regex(/^[0-9a-f]{32,64}$/))
const uci = text(16)

export const proposal = z.enum(['draw', 'takeback', 'rematch'])
export const offer = z.nullable(z.object({ kind: proposal, by: colour }))

const ending = z.discriminatedUnion('type', [
  z.object({ type: z.literal('resignation'), by: colour }),
  z.object({ type: z.literal('time'), by: colour, winner: z.optional(z.nullable(colour)) }),
  z.object({ type: z.literal('agreement') }),
  z.object({ type: z.literal('declared'), winner: z.nullable(colour) }),
])

const DAY_MS = 24 * 60 * 60 * 1000

export const timeControl = z.object({
  initialMs: z.int().check(z.minimum(1000), z.maximum(DAY_MS)),
  incrementMs: count.check(z.maximum(DAY_MS)),
})

/** Milliseconds left, now and after each move that the frame carries. */
const clock = z.optional(z.object({ white: count, black: count, afterMoves: z.array(count) }))

const gameEnd = z.object({
  type: z.literal('game.end'),
  /** Present if the room ends too, with the game as it stands. */
  closed: z.optional(z.enum(['left', 'timeout'])),
  ending: z.optional(z.nullable(ending)),
  clock,
  result: z.optional(z.nullable(z.object({ winner: z.nullable(colour), reason: text(1000) }))),
})

export const fromGuest = z.discriminatedUnion('type', [
  z.object({ type: z.literal('room.hello'), app: text(40), nonce: key, secret: z.optional(key) }),
  z.object({ type: z.literal('game.sync'), proof: key, game: z.nullable(key) }),
  z.object({ type: z.literal('game.ack'), transfer: count, index: count }),
  z.object({ type: z.literal('game.move'), uci }),
  z.object({ type: z.literal('game.resign'), game: key }),
  z.object({ type: z.literal('game.propose'), kind: proposal }),
  z.object({ type: z.literal('game.answer'), accept: z.boolean() }),
  gameEnd,
])

/** The change to one base fact. A `value` of `null` is a retraction. */
const change = z.object({ id: z.union([z.string(), count]), attr: z.string(), value: z.unknown() })

export const fromHost = z.discriminatedUnion('type', [
  z.object({ type: z.literal('room.challenge'), nonce: key, proof: key }),
  z.object({
    type: z.literal('game.state'),
    transfer: count,
    index: count,
    parts: count.check(z.minimum(1), z.maximum(MAX_PARTS)),
    text: text(PART_LENGTH),
  }),
  z.object({
    type: z.literal('game.delta'),
    uci,
    san: text(16),
    changes: z.array(change),
    clock,
    hash: key,
  }),
  z.object({ type: z.literal('game.offer'), offer }),
  gameEnd,
  z.extend(failure, { uci: z.optional(uci) }),
])

/** What the parts of a `game.state` say once they are joined. */
export const gameState = z.object({
  game: key,
  guestColour: colour,
  /** Left out if the guest has this game already. */
  setup: z.optional(
    z.object({
      presets: z.array(text(40)).check(z.maxLength(100)),
      packs: z.array(z.unknown()).check(z.maxLength(32)),
      draws: z.enum(['automatic', 'claim']),
      startFen: text(400),
      startNumber: z.optional(count),
      timeControl: z.optional(timeControl),
    }),
  ),
  /** How many of the guest's moves stand. `moves` follow those. */
  from: count,
  moves: z.array(uci).check(z.maxLength(20_000)),
  ending: z.nullable(ending),
  offer,
  clock,
  hash: key,
})

export type FromGuest = z.infer<typeof fromGuest>
export type FromHost = z.infer<typeof fromHost>
export type GameState = z.infer<typeof gameState>
export type Proposal = z.infer<typeof proposal>
export type Offer = z.infer<typeof offer>
export type TimeControl = z.infer<typeof timeControl>
