import { MAX_FRAME_BYTES } from '../src/envelope'

const SECOND = 1000
const MINUTE = 60 * SECOND
const HOUR = 60 * MINUTE

/** Each limit's default and meaning. Its flag and environment variable follow from its name. */
export const LIMITS = {
  maxFrameBytes: [MAX_FRAME_BYTES, 'size of a frame'],
  messagesPerSecond: [100, 'sustained rate of one connection'],
  messageBurst: [20, 'messages that one connection may send at once'],
  maxBufferedBytes: [1024 * 1024, 'bytes queued for a peer that is not reading'],
  maxConnections: [20_000, 'connections in all'],
  maxConnectionsPerAddress: [200, 'connections from one address'],
  maxRoomsPerAddress: [100, 'open rooms made from one address'],
  // A guest waiting at each of an address's 100 rooms, and 20 slips besides.
  maxWrongCodes: [120, 'different wrong codes from one address in a window'],
  maxHostedCodes: [300, 'different codes that one address may ask to host in a window'],
  codeWindowMs: [10 * MINUTE, 'how long a code counts against an address'],
  seatTimeoutMs: [30 * SECOND, 'how long a connection may stay without a seat'],
  heartbeatMs: [15 * SECOND, 'time between WebSocket pings, and to answer one'],
  hostGraceMs: [90 * SECOND, 'how long a room outlasts the connection of its host'],
  roomIdleMs: [12 * HOUR, 'how long a room lasts with nothing passing between its players'],
} as const

export type Limits = { readonly [Name in keyof typeof LIMITS]: number }

const LIMIT_NAMES = Object.keys(LIMITS) as (keyof Limits)[]

export function withDefaultLimits(chosen: Partial<Limits>): Limits {
  const entries = LIMIT_NAMES.map((name) => [name, chosen[name] ?? LIMITS[name][0]])
  return Object.fromEntries(entries) as Limits
}

export const DEFAULT_LIMITS = withDefaultLimits({})
