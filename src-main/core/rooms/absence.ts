import type { Platform } from '../platform/platform'
import type { SeatRecord } from '../saves/seat-record'

const MINUTE = 60_000

/** What follows from being apart for this long, in milliseconds. */
export const APART = {
  /** The game is adjourned, and no move can be made. */
  adjourned: MINUTE,
  /** Either player may have walked off, so the clocks wait as at the start. A finished room closes. */
  long: 10 * MINUTE,
  /** A player who has been there for a minute may claim the game. */
  abandoned: 24 * 60 * MINUTE,
}

/**
 * How long the players have been apart. It uses the date, since it must count while the app is
 * closed.
 */
export const apartMs = ({ apartSince }: SeatRecord, now: Date): number =>
  apartSince === null ? 0 : now.getTime() - apartSince

/** How long a player has been waiting, without a break, where the other would find them. */
export class WaitTimer {
  private since: number | null = null
  private lookedAt = 0

  constructor(private readonly platform: Pick<Platform, 'now'>) {}

  /**
   * A waiting player dials every few seconds. A minute with no dialling means sleep, and the wait
   * starts again.
   */
  get ms(): number {
    const now = this.platform.now().getTime()
    return this.since === null || now - this.lookedAt > MINUTE ? 0 : now - this.since
  }

  note(isWaiting: boolean): void {
    const { ms } = this
    this.lookedAt = this.platform.now().getTime()
    this.since = isWaiting ? this.lookedAt - ms : null
  }
}
