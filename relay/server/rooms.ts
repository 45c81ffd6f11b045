import { timingSafeEqual } from 'node:crypto'
import { CloseCode, type Client, type ClientContext, type Room, type Seat } from './client'

export const peerOf = (client: Client, room: Room): Client | null =>
  room.host.client === client ? (room.guest?.client ?? null) : room.host.client

function isHeldBy(seat: Seat | null | undefined, token: string): boolean {
  if (!seat?.token) return false
  const [held, shown] = [Buffer.from(seat.token), Buffer.from(token)]
  return held.length === shown.length && timingSafeEqual(held, shown)
}

/** Takes the client out of its seat without telling its peer, and returns it. */
function unseat(seat: Seat | null): Client | null {
  if (!seat?.client) return null
  const { client } = seat
  client.room = null
  seat.client = null
  return client
}

/** Who sits where. */
export class Rooms {
  private readonly byCode = new Map<string, Room>()

  constructor(private readonly context: Omit<ClientContext, 'onGone'>) {}

  create(client: Client, code: string, token: string): void {
    const { account } = client
    let room = this.byCode.get(code)
    if (!room || !isHeldBy(room.host, token)) {
      // Asking to host shows whether a code is in use, so it must not be a free way to guess.
      if (!account.hostedCodes.allows(code)) return client.refuse('too-many-rooms')
      account.hostedCodes.add(code)
      if (room) return client.refuse('code-taken')
      if (account.rooms >= this.context.limits.maxRoomsPerAddress)
        return client.refuse('too-many-rooms')
      room = this.open(client, code, token)
    }
    this.seat(client, room, room.host)
  }

  join(client: Client, code: string, token: string, resume: boolean): void {
    const { wrongCodes } = client.account
    const room = this.byCode.get(code)
    const isBack = isHeldBy(room?.guest, token)
    // Right codes are refused too, or the answer would still tell a guesser which is which.
    if (!isBack && !wrongCodes.allows(code)) return client.refuse('too-many-attempts')
    if (!room) {
      wrongCodes.add(code)
      return client.refuse(resume ? 'host-away' : 'wrong-code')
    }
    if (room.guest && !isBack) return client.refuse('room-full')
    if (!room.host.client) return client.refuse('host-away')
    if (!isBack) this.context.log.info(client.logFields, 'guest joined')
    // A guest who was only back before its host has guessed nothing.
    wrongCodes.forgive(code)
    room.guest ??= { client: null, token }
    this.seat(client, room, room.guest)
  }

  leave(client: Client): void {
    const { room } = client
    const isHost = room?.host.client === client
    client.close(CloseCode.normal)
    if (!room) return
    if (isHost) return this.end(room, 'host-left')
    room.guest = null
    this.context.log.info(client.logFields, 'guest left')
  }

  kick(client: Client): void {
    const { room } = client
    if (room?.host.client !== client) return client.refuse('bad-message')
    room.guest?.client?.refuse('kicked')
    room.guest = null
  }

  /** The client's connection has ended. Its seat stays reserved for its token. */
  vacate(client: Client): void {
    const { room } = client
    if (!room) return
    const peer = peerOf(client, room)
    if (room.host.client === client) {
      unseat(room.host)
      room.hostLeftAt = performance.now()
    } else {
      unseat(room.guest)
      if (!room.guest?.token) room.guest = null
    }
    const { log } = this.context
    if (peer) log.info(client.logFields, 'player disconnected')
    else log.debug?.(client.logFields, 'player disconnected')
    peer?.tell({ type: 'peer.left' })
  }

  sweep(now: number): void {
    const { hostGraceMs, roomIdleMs } = this.context.limits
    for (const room of this.byCode.values()) {
      if (now - room.activeAt > roomIdleMs) this.end(room, 'room-expired')
      else if (!room.host.client && now - room.hostLeftAt > hostGraceMs) this.end(room, 'host-away')
    }
  }

  private open(client: Client, code: string, token: string): Room {
    const now = performance.now()
    const host = { client: null, token }
    const room = { code, owner: client.account, host, guest: null, activeAt: now, hostLeftAt: now }
    this.byCode.set(code, room)
    room.owner.rooms++
    this.context.metrics.rooms.inc()
    this.context.log.info(client.logFields, 'room created')
    return room
  }

  private seat(client: Client, room: Room, seat: Seat): void {
    unseat(seat)?.refuse('replaced')
    seat.client = client
    client.room = room
    client.tell({ type: seat === room.host ? 'room.created' : 'room.joined', code: room.code })
    const peer = peerOf(client, room)
    if (!peer) return
    room.activeAt = performance.now()
    client.tell({ type: 'peer.joined' })
    peer.tell({ type: 'peer.joined' })
  }

  private end(room: Room, reason: 'host-left' | 'host-away' | 'room-expired'): void {
    this.byCode.delete(room.code)
    room.owner.rooms--
    this.context.metrics.rooms.dec()
    this.context.log.info({ room: room.code, reason }, 'room ended')
    for (const client of [unseat(room.host), unseat(room.guest)]) {
      if (reason === 'host-left') client?.close(CloseCode.normal)
      else client?.refuse(reason)
    }
  }
}
