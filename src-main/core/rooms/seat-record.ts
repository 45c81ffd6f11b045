import { offer, proposal } from '@paratype/relay'
import * as z from 'zod/mini'

const common = {
  code: z.string(),
  /** For the relay, which gives the seat back to it. */
  token: z.string(),
  /** Names the game between the two players. */
  game: z.string(),
  /** The number of the last change to the game. */
  seq: z.int(),
  offer,
}

const hostRecord = z.object({
  ...common,
  role: z.literal('host'),
  /** A relay's address, or the port of the one that this app runs. */
  relay: z.union([z.string(), z.int()]),
  secret: z.nullable(z.string()),
  /** The guest has saved the game, so nobody else may have its seat. */
  guestSeated: z.boolean(),
  /** For each move, the `seq` that made it. */
  moveSeqs: z.array(z.int()),
  /** The `seq` at which the position last changed. */
  positionSeq: z.int(),
})

const guestRecord = z.object({
  ...common,
  role: z.literal('guest'),
  relay: z.string(),
  /** The host was found on the LAN, and may come back at another address. */
  discovered: z.boolean(),
  secret: z.string(),
  /** How many moves the host has confirmed. The game may hold one more. */
  confirmed: z.int(),
  /** What this player has asked for or agreed to, and the host may therefore do. */
  consent: z.nullable(proposal),
  resigned: z.boolean(),
})

/** All that a player needs to come back to a room. It is in the game's save while the room lasts. */
export const seatRecordSchema = z.discriminatedUnion('role', [hostRecord, guestRecord])

export type HostRecord = z.infer<typeof hostRecord>
export type GuestRecord = z.infer<typeof guestRecord>
export type SeatRecord = HostRecord | GuestRecord
