import { roomAddress } from './address'
import { Connection, type Transport } from './connection'
import type { Envelope, FromRelay } from './envelope'

/** One way into a room: a seat at a relay. */
export interface Door {
  readonly seat: 'host' | 'guest'
  readonly address: string
}

export type DoorSource = () => Promise<readonly Door[]>

export interface LinkFailure {
  /** One of the relay's errors, `unreachable`, or `no-door` if a source has failed. */
  readonly code: string
  /** The relay's message, or the socket's error code. */
  readonly detail: string
  readonly address: string | null
}

export type LinkEvent =
  | { readonly type: 'seated'; readonly door: Door }
  | { readonly type: 'paired' }
  /** The other seat is empty. */
  | { readonly type: 'alone' }
  /** There is no connection. The link tries again by itself until it is closed. */
  | { readonly type: 'down'; readonly failure: LinkFailure }
  | { readonly type: 'frame'; readonly frame: Envelope }

interface LinkOptions {
  readonly transport: Transport
  readonly code: string
  readonly token: string
  /** Whether this player has been in the room before. */
  readonly resuming: () => boolean
  /** A source is asked only once those before it have failed. */
  readonly sources: () => readonly DoorSource[]
  /** Whether a host who is alone lets the relay go on reserving the guest's seat. */
  readonly reservesSeat: () => boolean
  /** From 0 to 1. */
  readonly jitter: () => number
  readonly onEvent: (event: LinkEvent) => void
}

const BACKOFF = { firstMs: 200, mostMs: 1800 }
/** From the dial, so it includes the time that the socket has to open. */
const SEATED_WITHIN_MS = 6000
const ALONE_REDIAL_MS = 4000

const NOWHERE: LinkFailure = { code: 'unreachable', detail: 'no address', address: null }

/** Of several relays' answers, the one from the relay that has the room says the most. */
const telling = ({ code, detail }: LinkFailure): number =>
  ['unreachable', 'EHOSTUNREACH', 'wrong-code'].indexOf(
    detail === 'EHOSTUNREACH' ? detail : code,
  ) >>> 0

/** Holds one seat of a room across any number of connections. */
export class Link {
  private connection: Connection | null = null
  private seat: Door['seat'] | null = null
  private cancelTimer: () => void = () => undefined
  private failures = 0
  /** Rises with each fresh start, so that a search that is under way knows to stop. */
  private round = 0
  private closed = false

  constructor(private readonly options: LinkOptions) {
    this.redial()
  }

  /** Dropped if there is no connection: the two sides catch up when they next meet. */
  send<Message extends { readonly type: string }>(message: Message, seq: number): void {
    if (this.seat) this.connection?.send(message, seq)
  }

  /** From the host's seat, disconnects any guest and frees its seat. */
  freeGuestSeat(): void {
    if (this.seat === 'host') this.send({ type: 'room.kick' }, 0)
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
    this.seat = null
    this.cancelTimer()
    this.connection?.close()
    this.connection = null
  }

  private async search(round: number): Promise<void> {
    let best = NOWHERE
    const tried = new Set<string>()
    for (const source of this.options.sources()) {
      const doors = await source().catch(({ message }: Error) => {
        best = { code: 'no-door', detail: message, address: null }
        return []
      })
      if (round !== this.round) return
      for (const door of doors) {
        const name = `${door.seat} ${door.address}`
        if (tried.has(name)) continue
        tried.add(name)
        const failure = await this.takeSeat(door)
        if (failure === null || round !== this.round) return
        if (best === NOWHERE || telling(failure) > telling(best)) best = failure
      }
    }
    if (round === this.round) this.fail(best)
  }

  /** Resolves with `null` once seated. If the connection is hung up first, it never resolves. */
  private takeSeat(door: Door): Promise<LinkFailure | null> {
    const { transport, code, token, resuming, onEvent } = this.options
    const { seat, address } = door
    return new Promise((resolve) => {
      const end = (code: string, detail: string): void => {
        this.cancelTimer()
        this.connection?.close()
        if (this.seat) this.fail({ code, detail, address })
        else resolve({ code, detail, address })
      }
      const relay = (message: FromRelay): void => {
        if (message.type === 'error') return end(message.code, message.message)
        if (message.type === 'relay.pong') return
        if (message.type === 'peer.joined' || message.type === 'peer.left') {
          const paired = message.type === 'peer.joined'
          this.watchForPeer(!paired)
          return onEvent({ type: paired ? 'paired' : 'alone' })
        }
        this.seat = seat
        this.failures = 0
        this.watchForPeer(true)
        onEvent({ type: 'seated', door })
        resolve(null)
      }
      this.connection = new Connection(transport, roomAddress(address, code), {
        relay,
        peer: (frame) => onEvent({ type: 'frame', frame }),
        lost: (detail) => end(detail === 'bad-version' ? detail : 'unreachable', detail),
      })
      const request =
        seat === 'host' ? { type: 'room.create' } : { type: 'room.join', resume: resuming() }
      this.connection.send(Object.assign(request, { code, token }), 0)
      // Something that takes the connection and says nothing is no relay.
      this.startTimer(SEATED_WITHIN_MS, () => end('unreachable', 'ETIMEDOUT'))
    })
  }

  /** Behind a load balancer the other seat may have moved to another relay, and a new dial follows it. */
  private watchForPeer(missing: boolean): void {
    this.cancelTimer()
    if (!missing) return
    this.startTimer(ALONE_REDIAL_MS * (1 + this.options.jitter() / 5), () => {
      if (!this.options.reservesSeat()) this.freeGuestSeat()
      this.redial()
    })
  }

  private fail(failure: LinkFailure): void {
    this.hangUp()
    // Whoever is put out of a seat must leave others the time to take it.
    const isUnwanted = failure.code === 'kicked' || failure.code === 'replaced'
    const grown = isUnwanted ? Infinity : BACKOFF.firstMs * 2 ** this.failures++
    const ceiling = Math.min(BACKOFF.mostMs, grown)
    this.startTimer((ceiling * (1 + this.options.jitter())) / 2, () => this.redial())
    this.options.onEvent({ type: 'down', failure })
  }

  private startTimer(ms: number, callback: () => void): void {
    this.cancelTimer()
    this.cancelTimer = this.options.transport.after(ms, callback)
  }
}
