import type { Colour } from '@paratype/chess'
import {
  Link,
  type Envelope,
  type FromGuest,
  type FromHost,
  type LinkEvent,
  type LinkFailure,
  type LinkOptions,
  type Offer,
  type Proposal,
} from '@paratype/relay'
import type { LiveGame } from '../live-game'
import type { Platform } from '../platform'
import type { RoomView } from '../view'

/** What a room may ask of the app. */
export interface Table {
  readonly platform: Platform
  /** Makes a game the current one, and queues its save. */
  keep(game: LiveGame): void
  /** Queues the save of a game that is being left. */
  shelve(game: LiveGame): void
  tell(text: string): void
  /** Like `tell`, for news that is stale after the next move. */
  mention(text: string): void
  /** Runs a task in the app's turn, and then stores and publishes what it did. */
  act(task: () => void): void
}

export const RECONNECT_WINDOW_MS = 60_000

export const opposite = (colour: Colour): Colour => (colour === 'white' ? 'black' : 'white')

type Outgoing = FromGuest | FromHost | { readonly type: 'room.kick' }

/** What host and guest share: the link, the wait for a lost opponent, and leaving. */
export abstract class Room {
  /** Set once the room is over, with the reason if the player never got to play. */
  ended: { readonly lobbyError: string | null } | null = null
  /** The other seat has proved who it is, on this connection. */
  protected trusted = false
  private link: Link | null = null
  /** Held back until the changes that they report are stored. */
  private readonly outbox: [message: Outgoing, seq: number][] = []
  private premove: string | null = null
  private keepSeat = false
  private linkUp = false
  private window: { readonly deadline: number; readonly cancel: () => void } | null = null

  constructor(
    protected readonly table: Table,
    protected readonly code: string,
  ) {}

  /** `null` until there is one to show. */
  abstract readonly game: LiveGame | null
  /** Both players have the game. */
  abstract readonly begun: boolean
  protected abstract readonly role: 'host' | 'guest'
  protected abstract readonly offer: Offer
  protected abstract readonly seq: number

  abstract move(uci: string): void
  abstract resign(): void
  abstract propose(kind: Proposal): void
  abstract answer(accept: boolean): void

  protected abstract onSeated(address: string): void
  protected abstract onPaired(): void
  protected abstract onFrame(frame: Envelope): void
  /** The link has failed before the game has begun. */
  protected abstract onEarlyFailure(failure: LinkFailure): void
  protected onAlone(): void {}

  view(): Omit<RoomView, 'invites'> {
    const { code, role, offer, game, window } = this
    const early = game !== null && this.linkUp ? 'waiting' : 'connecting'
    const away = this.linkUp ? 'opponent-away' : 'offline'
    return {
      code,
      role,
      offer,
      premove: this.premove,
      colour: game?.seat ?? null,
      status: this.begun ? (this.trusted ? 'playing' : away) : early,
      deadline: window?.deadline ?? null,
      hash: game?.chess.hash() ?? null,
    }
  }

  /** Sends what was held back. The app calls this once it has stored everything. */
  release(): void {
    for (const [message, seq] of this.outbox.splice(0)) this.link?.send(message, seq)
    if (this.ended) this.link?.close(!this.keepSeat)
  }

  /** Whether time counts: a player is not charged for a lost connection. */
  get isConnected(): boolean {
    return this.begun && this.trusted && !this.ended
  }

  /** The host's clock alone can end the game. */
  flag(_colour: Colour): void {}

  setPremove(uci: string | null): void {
    this.premove = uci
  }

  /** Plays the premove once it is this player's turn. One that is not legal by then is dropped. */
  playPremove(): void {
    const { game, premove } = this
    if (
      premove === null ||
      game === null ||
      (game.chess.result() === null && game.chess.turn() !== game.seat)
    )
      return
    this.premove = null
    try {
      this.move(premove)
    } catch {
      this.log('info', 'premove dropped', { uci: premove })
    }
  }

  reconnect(): void {
    this.link?.redial()
  }

  leave(): void {
    this.sayGoodbye('left')
    this.end(null)
  }

  /** Lets go of the connection, and leaves the save as it is, so that the room can be taken up again. */
  suspend(): void {
    this.keepSeat = true
    this.ended = { lobbyError: null }
    this.closeWindow()
  }

  protected connect(token: string, sources: LinkOptions['sources']): void {
    const { platform } = this.table
    const { network } = platform
    this.link = new Link({
      transport: { dial: network.dial, after: platform.after, now: platform.now },
      seat: this.role,
      code: this.code,
      token,
      sources,
      resuming: () => this.begun,
      jitter: () => (platform.randomBytes(1)[0] ?? 0) / 256,
      onEvent: (event) => this.later(() => this.handle(event)),
    })
    this.openWindow()
  }

  protected later(task: () => void): void {
    this.table.act(() => {
      if (!this.ended) task()
    })
  }

  protected post(message: Outgoing, seq = this.seq): void {
    this.outbox.push([message, seq])
  }

  protected trust(): void {
    this.trusted = true
    this.closeWindow()
  }

  protected log(level: 'info' | 'warn', message: string, fields: object = {}): void {
    const client = this.role === 'host' ? 'guest' : 'host'
    this.table.platform.log[level]({ room: this.code, client, seq: this.seq, ...fields }, message)
  }

  protected sayGoodbye(closed: 'left' | 'timeout'): void {
    this.post({ type: 'game.end', closed })
  }

  protected onGoodbye(closed: 'left' | 'timeout'): void {
    this.end(
      closed === 'left'
        ? 'Your opponent has left the room.'
        : 'The connection was gone for too long, so the room has closed.',
    )
  }

  /** Ends the room for good, and keeps the game. */
  protected end(reason: string | null): void {
    const { game, begun } = this
    this.ended = { lobbyError: begun ? null : reason }
    this.closeWindow()
    if (game === null) return
    game.room = undefined
    if (game.clock) game.clock.paused = true
    this.table.keep(game)
    if (!begun || reason === null) return
    const unfinished = game.chess.result() === null
    this.table.tell(
      unfinished ? `${reason} The game is kept, and either of you can host it again.` : reason,
    )
  }

  private handle(event: LinkEvent): void {
    if (event.type === 'frame') return this.onFrame(event.frame)
    this.trusted = false
    this.linkUp = event.type !== 'down' || event.failure.code === 'host-away'
    this.openWindow()
    if (event.type === 'seated') this.onSeated(event.address)
    else if (event.type === 'paired') this.onPaired()
    else if (event.type === 'alone') this.onAlone()
    else if (event.failure.code === 'replaced') {
      this.suspend()
      this.table.tell('This room is now open in another window.')
    } else if (!this.begun) this.onEarlyFailure(event.failure)
  }

  private openWindow(): void {
    if (this.window !== null || !this.begun) return
    const { platform } = this.table
    const window = {
      deadline: platform.now().getTime() + RECONNECT_WINDOW_MS,
      cancel: platform.after(RECONNECT_WINDOW_MS, () =>
        this.later(() => {
          if (this.window !== window) return
          this.sayGoodbye('timeout')
          this.onGoodbye('timeout')
        }),
      ),
    }
    this.window = window
  }

  private closeWindow(): void {
    this.window?.cancel()
    this.window = null
  }
}
