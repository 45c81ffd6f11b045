import { roomAddress } from './address'
import { Connection, type Transport } from './connection'
import type { Envelope, FromRelay } from './envelope'

export interface LinkFailure {
  /** One of the relay's errors, or `unreachable`. */
  readonly code: string
  /** The relay's message, or the socket's error code. */
  readonly detail: string
  readonly retryable: boolean
}

export type LinkEvent =
  | { readonly type: 'seated'; readonly address: string }
  | { readonly type: 'paired' }
  /** The other seat is empty. */
  | { readonly type: 'alone' }
  /** There is no connection. The link tries again by itself until it is closed. */
  | { readonly type: 'down'; readonly failure: LinkFailure }
  | { readonly type: 'frame'; readonly frame: Envelope }

export interface LinkOptions {
  readonly transport: Transport
  readonly seat: 'host' | 'guest'
  readonly code: string
  readonly token: string
  /** Whether this seat has been in the room before. */
  readonly resuming: () => boolean
  /** Where the relay may be. A source is asked only once those before it have failed. */
  readonly sources: readonly (() => Promise<readonly string[]>)[]
  /** From 0 to 1. */
  readonly jitter: () => number
  readonly onEvent: (event: LinkEvent) => void
}

const BACKOFF = { firstMs: 200, mostMs: 1800 }
/** From the dial, so it includes the time that the socket has to open. */
const SEATED_WITHIN_MS = 6000
const ALONE_REDIAL_MS = 4000

const NOWHERE: LinkFailure = { code: 'unreachable', detail: 'no address', retryable: false }

/** Of several relays' answers, the one from the relay that has the room says the most. */
const telling = ({ code }: LinkFailure): number => ['unreachable', 'wrong-code'].indexOf(code) >>> 0

/** Holds one seat of a room across any number of connections. */
export class Link {
  private connection: Connection | null = null
  private seated = false
  private cancelTimer: () => void = () => undefined
  private failures = 0
  /** Rises with each fresh start, so that a search that is under way knows to stop. */
  private round = 0
  private closed = false

  constructor(private readonly options: LinkOptions) {
    this.redial()
  }

  /** Dropped if there is no connection: the two sides catch up when they next meet. */
  send(message: { readonly type: string }, seq: number): void {
    if (this.seated) this.connection?.send(message, seq)
  }

  /** Starts again at once, as after the machine has slept. */
  redial(): void {
    this.hangUp()
    if (!this.closed) void this.search(this.round)
  }

  /** With `leave`, the seat is given up; otherwise the relay keeps it for this token. */
  close(leave: boolean): void {
    if (leave) this.send({ type: 'room.leave' }, 0)
    this.closed = true
    this.hangUp()
  }

  private hangUp(): void {
    this.round++
    this.seated = false
    this.cancelTimer()
    this.connection?.close()
    this.connection = null
  }

  private async search(round: number): Promise<void> {
    let best = NOWHERE
    const tried = new Set<string>()
    for (const source of this.options.sources) {
      for (const address of await source().catch(() => [])) {
        if (round !== this.round) return
        if (tried.has(address)) continue
        tried.add(address)
        const failure = await this.takeSeat(address)
        if (failure === null) return
        if (telling(failure) >= telling(best)) best = failure
      }
    }
    if (round === this.round) this.fail(best)
  }

  /** Resolves with `null` once seated. If the connection is hung up first, it never resolves. */
  private takeSeat(address: string): Promise<LinkFailure | null> {
    const { transport, seat, code, token, resuming, onEvent } = this.options
    return new Promise((resolve) => {
      const end = (failure: LinkFailure): void => {
        this.connection?.close()
        if (this.seated) this.fail(failure)
        else resolve(failure)
      }
      const relay = (message: FromRelay): void => {
        if (message.type === 'error') {
          return end({
            code: message.code,
            detail: message.message,
            retryable: message.retryable ?? false,
          })
        }
        if (message.type === 'relay.pong') return
        if (message.type === 'peer.joined' || message.type === 'peer.left') {
          const paired = message.type === 'peer.joined'
          this.watchForPeer(!paired)
          return onEvent({ type: paired ? 'paired' : 'alone' })
        }
        this.seated = true
        this.failures = 0
        this.watchForPeer(true)
        onEvent({ type: 'seated', address })
        resolve(null)
      }
      this.connection = new Connection(transport, roomAddress(address, code), {
        relay,
        peer: (frame) => onEvent({ type: 'frame', frame }),
        lost: (detail) =>
          end({
            code: detail === 'bad-version' ? detail : 'unreachable',
            detail,
            retryable: false,
          }),
      })
      const request =
        seat === 'host' ? { type: 'room.create' } : { type: 'room.join', resume: resuming() }
      this.connection.send(Object.assign(request, { code, token }), 0)
      // Something that takes the connection and says nothing is no relay.
      this.startTimer(SEATED_WITHIN_MS, () =>
        end({ code: 'unreachable', detail: 'ETIMEDOUT', retryable: false }),
      )
    })
  }

  /** Behind a load balancer the other seat may have moved to another relay, and a new dial follows it. */
  private watchForPeer(missing: boolean): void {
    this.cancelTimer()
    if (missing)
      this.startTimer(ALONE_REDIAL_MS * (1 + this.options.jitter() / 5), () => this.redial())
  }

  private fail(failure: LinkFailure): void {
    this.hangUp()
    const ceiling = Math.min(BACKOFF.mostMs, BACKOFF.firstMs * 2 ** this.failures++)
    this.startTimer((ceiling * (1 + this.options.jitter())) / 2, () => this.redial())
    this.options.onEvent({ type: 'down', failure })
  }

  private startTimer(ms: number, callback: () => void): void {
    this.cancelTimer()
    this.cancelTimer = this.options.transport.after(ms, callback)
  }
}
