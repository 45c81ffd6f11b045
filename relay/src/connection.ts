import {
  envelope,
  fromRelay,
  makeFrame,
  MAX_FRAME_BYTES,
  PROTOCOL_VERSION,
  type Envelope,
  type FromRelay,
} from './envelope'

export interface Socket {
  send(text: string): void
  close(): void
}

export interface SocketEvents {
  open(): void
  message(text: string): void
  close(cause?: string): void
}

/** What the client needs from its platform. */
export interface Transport {
  dial(url: string, events: SocketEvents): Socket
  /** Calls back once, after a delay. Gives a function that cancels. */
  after(ms: number, callback: () => void): () => void
  now(): Date
}

export interface ConnectionEvents {
  relay(message: FromRelay): void
  /** A frame from the other seat, whose envelope alone has been checked. */
  peer(frame: Envelope): void
  lost(cause: string): void
}

const OPEN_WITHIN_MS = 3000
const HEARTBEAT_MS = 2000
const SILENT_BEATS = 3
/** Well inside the relay's burst of 20 and 100 a second, since frames can bunch up on the way. */
const PACE = { burst: 8, refillMs: 25 }

function parse(text: string): unknown {
  try {
    return text.length > MAX_FRAME_BYTES ? null : JSON.parse(text)
  } catch {
    return null
  }
}

/** One socket to a relay: it paces what it sends, and gives up when heartbeats go unanswered. */
export class Connection {
  private readonly socket: Socket
  private readonly backlog: string[] = []
  private state: 'opening' | 'open' | 'ended' = 'opening'
  private cancelBeat: () => void
  private cancelRefill: (() => void) | null = null
  private allowance = PACE.burst
  /** Beats and not time, so that waking from sleep gives the socket a chance to answer. */
  private silentBeats = 0
  private relaySeq = 0

  constructor(
    private readonly transport: Transport,
    url: string,
    private readonly events: ConnectionEvents,
  ) {
    this.cancelBeat = transport.after(OPEN_WITHIN_MS, () => this.lose('ETIMEDOUT'))
    this.socket = transport.dial(url, {
      open: () => {
        if (this.state !== 'opening') return
        this.state = 'open'
        this.cancelBeat()
        this.scheduleBeat()
        this.drain()
      },
      message: (text) => this.receive(text),
      close: (cause) => this.lose(cause ?? 'closed'),
    })
  }

  send(message: { readonly type: string }, seq: number): void {
    this.backlog.push(makeFrame(message, seq, this.transport.now().getTime()))
    this.drain()
  }

  /** Sends what is waiting, and closes without a word to `events`. */
  close(): void {
    if (this.state === 'open') for (const frame of this.backlog.splice(0)) this.socket.send(frame)
    this.state = 'ended'
    this.cancelBeat()
    this.cancelRefill?.()
    this.socket.close()
  }

  private lose(cause: string): void {
    if (this.state === 'ended') return
    this.backlog.length = 0
    this.close()
    this.events.lost(cause)
  }

  private drain(): void {
    if (this.state !== 'open') return
    for (; this.allowance > 0 && this.backlog.length > 0; this.allowance--) {
      this.socket.send(this.backlog.shift() as string)
    }
    if (this.allowance === PACE.burst || this.cancelRefill) return
    this.cancelRefill = this.transport.after(PACE.refillMs, () => {
      this.cancelRefill = null
      this.allowance++
      this.drain()
    })
  }

  private scheduleBeat(): void {
    this.cancelBeat = this.transport.after(HEARTBEAT_MS, () => {
      if (++this.silentBeats > SILENT_BEATS) return this.lose('silent')
      this.scheduleBeat()
      // Any frame shows that the relay is there, so a busy connection needs no ping.
      if (this.silentBeats > 1) this.send({ type: 'relay.ping' }, 0)
    })
  }

  private receive(text: string): void {
    if (this.state !== 'open') return
    this.silentBeats = 0
    const json = parse(text)
    const header = envelope.safeParse(json)
    if (!header.success) {
      const version = (json as { v?: unknown } | null)?.v
      if (typeof version === 'number' && version !== PROTOCOL_VERSION) this.lose('bad-version')
      return
    }
    const own = fromRelay.safeParse(json)
    if (!own.success) return this.events.peer(json as Envelope)
    if (header.data.seq <= this.relaySeq) return
    this.relaySeq = header.data.seq
    this.events.relay(own.data)
  }
}
