import type { WebSocket } from 'ws'
import type { ToRelay } from '../src/envelope'
import { AddressLedger } from './address-ledger'
import { Client, CloseCode, type ClientContext } from './client'
import type { Limits } from './limits'
import type { RelayLog } from './log'
import type { Metrics } from './metrics'
import { readFrame } from './read-frame'
import { peerOf, Rooms } from './rooms'
import { StallMeter } from './stall-meter'

/** What the HTTP request says about a new connection. */
interface Caller {
  readonly address: string
  readonly code: string | null
  readonly isOriginAllowed: boolean
}

/** Admits connections, and takes each frame to the rooms or to the other seat. */
export class Switchboard implements ClientContext {
  private readonly clients = new Set<Client>()
  private readonly rooms = new Rooms(this)
  private readonly stalls = new StallMeter()
  private readonly ledger: AddressLedger
  private readonly sweeper: NodeJS.Timeout
  private lastId = 0

  constructor(
    readonly limits: Limits,
    readonly log: RelayLog,
    readonly metrics: Metrics,
  ) {
    this.ledger = new AddressLedger(limits)
    const { seatTimeoutMs, heartbeatMs, hostGraceMs, roomIdleMs, codeWindowMs } = limits
    const shortest = Math.min(seatTimeoutMs, heartbeatMs, hostGraceMs, roomIdleMs, codeWindowMs)
    // One timer for everything costs less memory than several for each connection.
    this.sweeper = setInterval(() => this.sweep(), Math.min(1000, shortest / 4)).unref()
  }

  admit(socket: WebSocket, caller: Caller): void {
    const account = this.ledger.accountOf(caller.address)
    const client = new Client(++this.lastId, account, caller.code, socket, this)
    this.clients.add(client)
    account.connections++
    this.metrics.connections.inc()
    this.listen(socket, client)
    // Refused after the handshake, because a page cannot read why a handshake failed.
    if (!caller.isOriginAllowed) client.refuse('bad-origin')
    else if (account.connections > this.limits.maxConnectionsPerAddress)
      client.refuse('too-many-connections')
  }

  onGone(client: Client): void {
    this.clients.delete(client)
    client.account.connections--
    this.metrics.connections.dec()
    this.rooms.vacate(client)
  }

  close(): void {
    clearInterval(this.sweeper)
    this.stalls.stop()
    // It is the relay that is going, so nobody is told that a peer has left.
    for (const client of this.clients) client.room = null
    for (const client of this.clients) client.close(CloseCode.goingAway)
  }

  private listen(socket: WebSocket, client: Client): void {
    socket.on('message', (bytes: Buffer, isBinary) => {
      try {
        this.receive(client, bytes, isBinary)
      } catch (error) {
        // A bug that one client meets must not end every other game.
        this.log.error({ ...client.logFields, err: error }, 'frame failed')
        client.close(CloseCode.internal)
      }
    })
    socket.on('ping', () => this.spend(client, performance.now()))
    socket.on('pong', () => this.spend(client, performance.now()) && client.notePong())
    socket.on('close', () => client.markGone())
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      client.dismiss(
        code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH' ? 'frame-too-large' : 'bad-frame',
      ),
    )
  }

  /** Whether the client may send one more frame. It is disconnected if not. */
  private spend(client: Client, now: number): boolean {
    if (client.isGone) return false
    if (client.allowance.take(now, this.stalls.recentMs(now))) return true
    client.refuse('RATE_LIMIT')
    return false
  }

  private receive(client: Client, bytes: Buffer, isBinary: boolean): void {
    const now = performance.now()
    this.metrics.received.inc()
    if (!this.spend(client, now)) return
    const frame = isBinary ? 'bad-message' : readFrame(bytes.toString())
    if (typeof frame === 'string') return client.refuse(frame)
    client.seq = frame.seq
    if (frame.request) return this.serve(client, frame.request)
    if (!client.room) return client.refuse('bad-message')
    const peer = peerOf(client, client.room)
    if (!peer) return
    client.room.activeAt = now
    peer.send(bytes)
    this.metrics.forwarding.observe((performance.now() - now) / 1000)
  }

  private serve(client: Client, request: ToRelay): void {
    if (request.type === 'relay.ping') return client.tell({ type: 'relay.pong' })
    if (request.type === 'room.leave') return this.rooms.leave(client)
    if (request.type === 'room.kick') return this.rooms.kick(client)
    const { code = client.code, token = '' } = request
    if (client.room || !code) return client.refuse('bad-message')
    client.code = code
    if (request.type === 'room.create') this.rooms.create(client, code, token)
    else this.rooms.join(client, code, token, request.resume ?? false)
  }

  private sweep(): void {
    const now = performance.now()
    for (const client of this.clients) client.sweep(now)
    this.rooms.sweep(now)
    this.ledger.sweep(now)
  }
}
