import { envelope, PROTOCOL_VERSION, toRelay, type Envelope, type ToRelay } from '../src/envelope'

const FOR_THE_RELAY = new Set(['room.create', 'room.join', 'room.leave', 'room.kick', 'relay.ping'])
const FROM_THE_RELAY = new Set([
  'room.created',
  'room.joined',
  'peer.joined',
  'peer.left',
  'relay.pong',
])

interface Frame extends Pick<Envelope, 'seq'> {
  /** `null` if the frame is for the other seat. */
  readonly request: ToRelay | null
}

export function readFrame(text: string): Frame | 'bad-message' | 'bad-version' {
  const json = parseObject(text)
  if (!json) return 'bad-message'
  if (!('v' in json) || json.v !== PROTOCOL_VERSION) return 'bad-version'
  const header = envelope.safeParse(json)
  if (!header.success) return 'bad-message'
  const { type, seq } = header.data
  // A player must not be able to speak to the other in the relay's name.
  if (FROM_THE_RELAY.has(type) || (type === 'error' && 'relay' in json)) return 'bad-message'
  if (!FOR_THE_RELAY.has(type)) return { seq, request: null }
  const request = toRelay.safeParse(json)
  return request.success ? { seq, request: request.data } : 'bad-message'
}

function parseObject(text: string): object | null {
  try {
    const json: unknown = JSON.parse(text)
    return typeof json === 'object' && !Array.isArray(json) ? json : null
  } catch {
    return null
  }
}
