import type { WebSocket } from 'ws'
import { makeFrame, type FromRelay } from '../src/envelope'
import type { Account } from './address-ledger'
import type { Limits } from './limits'
import type { RelayLog } from './log'
import type { Metrics } from './metrics'
import { REFUSALS, type Fault, type Refusal } from './refusals'
import { TokenBucket } from './token-bucket'

export const CloseCode = { normal: 1000, goingAway: 1001, policy: 1008, internal: 1011 } as const

const AS_TEXT = { binary: false }
const CLOSING_HANDSHAKE_MS = 1000

/** What all the clients of one relay share. */
export interface ClientContext {
  readonly limits: Limits
  readonly log: RelayLog
  readonly metrics: Metrics
  /** Called once for each client, as soon as nothing more will be read from it. */
  onGone(client: Client): void
}

export interface Seat {
  client: Client | null
  /** Empty if the client gave none; nobody can then take the seat back. */
  readonly token: string
}

export interface Room {
  readonly code: string
  readonly owner: Account
  readonly host: Seat
  guest: Seat | null
  /** When something last passed between the players. A lone player's dialling does not count. */
  activeAt: number
  hostLeftAt: number
}

/** One connection: writing to it, watching its pulse and ending it. */
export class Client {
  room: Room | null = null
  /** Of the last frame that it sent, for the log. */
  seq = 0
  isGone = false
  readonly allowance: TokenBucket
  private framesSent = 0
  private readonly openedAt = performance.now()
  private pingedAt = this.openedAt
  private owesPong = false

  constructor(
    readonly id: number,
    readonly account: Account,
    /** The room that it last asked for, by its address or in a frame. */
    public code: string | null,
    private readonly socket: WebSocket,
    private readonly context: ClientContext,
  ) {
    this.allowance = new TokenBucket(context.limits, this.openedAt)
  }

  get logFields(): object {
    return { room: this.code, client: this.id, seq: this.seq }
  }

  send(frame: Buffer | string): void {
    if (this.isGone) return
    this.socket.send(frame, AS_TEXT)
    if (this.socket.bufferedAmount > this.context.limits.maxBufferedBytes) this.cut('not-reading')
  }

  tell(message: FromRelay): void {
    this.send(makeFrame(message, ++this.framesSent, Date.now()))
  }

  refuse(code: Refusal): void {
    this.tell({ type: 'error', relay: true, code, ...REFUSALS[code] })
    this.dismiss(code)
  }

  /** Ends the connection for a reason that the metrics count. */
  dismiss(reason: Refusal | Fault): void {
    if (this.isGone) return
    const { log, metrics } = this.context
    metrics.refusals.inc({ reason })
    const fields = { ...this.logFields, address: this.account.address, reason }
    if (reason === 'host-away' || reason === 'replaced') log.debug?.(fields, 'client refused')
    else log.warn(fields, 'client refused')
    this.close(CloseCode.policy, reason)
  }

  close(code: number, reason?: string): void {
    if (this.isGone) return
    this.socket.close(code, reason)
    const impatience = setTimeout(() => this.socket.terminate(), CLOSING_HANDSHAKE_MS)
    this.socket.once('close', () => clearTimeout(impatience))
    this.markGone()
  }

  markGone(): void {
    if (this.isGone) return
    this.isGone = true
    this.context.onGone(this)
  }

  notePong(): void {
    this.owesPong = false
  }

  sweep(now: number): void {
    const { heartbeatMs, seatTimeoutMs } = this.context.limits
    if (!this.room && now - this.openedAt > seatTimeoutMs) return this.dismiss('no-seat')
    if (now - this.pingedAt < heartbeatMs) return
    // Only a pong counts: other frames prove that the peer writes, not that it reads.
    if (this.owesPong) return this.cut('no-heartbeat')
    this.owesPong = true
    this.pingedAt = now
    this.socket.ping()
  }

  /** Frees the queue at once, for a peer that would never see a closing handshake. */
  private cut(fault: Fault): void {
    this.dismiss(fault)
    this.socket.terminate()
  }
}
