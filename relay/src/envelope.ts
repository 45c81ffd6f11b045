import * as z from 'zod/mini'
import { ROOM_CODE } from './room-code'

export const PROTOCOL_VERSION = 1
export const MAX_FRAME_BYTES = 64 * 1024
export const DEFAULT_PORT = 7357

export const count = z.int().check(z.nonnegative())
export const text = (max: number): z.ZodMiniString<string> => z.string().check(z.maxLength(max))

/** All that the relay reads of a frame that it forwards. */
export const envelope = z.object({
  v: z.literal(PROTOCOL_VERSION),
  seq: count,
  ts: z.number(),
  type: text(40),
})

export type Envelope = z.infer<typeof envelope>

const seatRequest = {
  /** May be left out if the address has `?room=`. */
  code: z.optional(z.string().check(z.regex(ROOM_CODE))),
  /** Random, and kept by the client. It takes the seat back from a connection that has died. */
  token: z.optional(text(64)),
}

/** What a client says to the relay itself. Frames of any other type go to the other seat. */
export const toRelay = z.discriminatedUnion('type', [
  z.object({ type: z.literal('room.create'), ...seatRequest }),
  z.object({ type: z.literal('room.join'), ...seatRequest, resume: z.optional(z.boolean()) }),
  z.object({ type: z.literal('room.leave') }),
  z.object({ type: z.literal('room.kick') }),
  z.object({ type: z.literal('relay.ping') }),
])

/** What the relay says. It forwards none of these types, except an `error` with no `relay` key. */
export const fromRelay = z.discriminatedUnion('type', [
  z.object({ type: z.literal('room.created'), code: text(6) }),
  z.object({ type: z.literal('room.joined'), code: text(6) }),
  z.object({ type: z.literal('peer.joined') }),
  z.object({ type: z.literal('peer.left') }),
  z.object({ type: z.literal('relay.pong') }),
  z.object({
    type: z.literal('error'),
    relay: z.literal(true),
    code: text(40),
    message: text(1000),
    retryable: z.optional(z.boolean()),
  }),
])

export type ToRelay = z.infer<typeof toRelay>
export type FromRelay = z.infer<typeof fromRelay>

export const makeFrame = (message: { readonly type: string }, seq: number, ts: number): string =>
  JSON.stringify({ v: PROTOCOL_VERSION, seq, ts, ...message })
