import type { LiveGame } from '../game/live-game'
import type { SeatRecord } from '../saves/seat-record'
import { APART } from './absence'
import type { AppForRooms } from './app-for-rooms'
import { Match } from './match'
import { Dispute } from './merge'
import type { Connection, ConnectionEvent } from './wire/connection'
import type { Copy } from './wire/messages'

/**
 * After its first minutes, a farewell dials only at the start of each minute. If both players have
 * left, they then dial at the same time, and meet.
 */
const CALL = { everyMs: 60_000, forMs: 15_000 }
const OWED_FOR_MS = 7 * APART.abandoned

export interface Parting {
  /** A copy of the game, which nothing else changes. */
  readonly game: LiveGame
  readonly record: SeatRecord
  readonly lastWord: NonNullable<Copy['parting']>
  /** In milliseconds since 1970. */
  readonly at: number
  /**
   * The opponent's game is wrong until they hear the last word, so it is tried for a week and not
   * just for minutes.
   */
  readonly isOwed: boolean
}

/**
 * What is left of a room after this player has gone. It tries to give the opponent the last word,
 * and to bring back theirs, such as a claim.
 */
export class Farewell {
  /** The opponent has left too, so there is no more to say. */
  isHeard = false
  hasGivenUp = false
  /** `null` between calls. */
  connection: Connection | null = null
  private readonly match: Match
  private cancelTimer: () => void = () => undefined

  constructor(
    private readonly app: AppForRooms,
    readonly parting: Parting,
    connection: Connection,
    private readonly connect: (record: SeatRecord) => Connection,
  ) {
    this.match = new Match(app, parting.game, parting.record, connection.contact)
    this.call(connection, Math.max(CALL.everyMs, APART.long - this.ageMs))
  }

  static isDue({ at }: Pick<Parting, 'at'>, now: Date): boolean {
    return now.getTime() - at < OWED_FOR_MS
  }

  private get ageMs(): number {
    return this.app.platform.now().getTime() - this.parting.at
  }

  release(): void {
    this.connection?.share(this.match.copy(this.parting.lastWord))
    if (this.isHeard) this.stop()
  }

  stop(): void {
    this.cancelTimer()
    this.connection?.close(true)
    this.connection = null
  }

  private call(connection: Connection, forMs: number): void {
    this.connection = connection
    connection.listener = (event) => this.handle(event)
    this.later(forMs, () =>
      connection.contact.isHeld ? this.call(connection, CALL.forMs) : this.rest(),
    )
  }

  private rest(): void {
    const { parting, app } = this
    const now = app.platform.now()
    this.stop()
    this.hasGivenUp = !parting.isOwed || !Farewell.isDue(parting, now)
    if (!this.hasGivenUp)
      this.later(CALL.everyMs - (now.getTime() % CALL.everyMs), () =>
        this.call(this.connect(parting.record), CALL.forMs),
      )
    // The app's own relay stops if this was its last room.
    app.act(() => undefined)
  }

  private later(ms: number, task: () => void): void {
    this.cancelTimer = this.app.platform.after(ms, task)
  }

  private async handle(event: ConnectionEvent): Promise<void> {
    if (event.type !== 'copy') return
    const { copy, isFirst } = event
    if (copy.parting !== null) this.isHeard = true
    if (this.parting.lastWord === 'disputed' || copy.parting === 'disputed') return
    const { game } = this.parting
    const { history } = game
    try {
      this.match.follow(copy, { isFirst, wasGone: true, hasRestarted: false, isTrusted: false })
    } catch (error) {
      if (error instanceof Dispute) return
      throw error
    }
    if (game.history !== history) await this.app.amend(game, history)
  }
}
