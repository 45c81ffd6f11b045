import type { SeatRecord } from './seat-record'

const MINUTE = 60_000

/** What follows from being apart for this long, in milliseconds. */
export const APART = {
  /** The game is adjourned, and no move can be made. */
  adjourned: MINUTE,
  /** Either player may have walked off, so the clocks wait as at the start. A finished room closes. */
  long: 10 * MINUTE,
  /** The player who is there may claim the game. */
  abandoned: 24 * 60 * MINUTE,
}

/** By the calendar, since it must count while the app is closed. */
export const apartMs = ({ apartSince }: SeatRecord, now: Date): number =>
  apartSince === null ? 0 : now.getTime() - apartSince
