import type { Platform } from '../../platform/platform'

/**
 * The time between two heartbeats. Without a clock, it matters much less when exactly contact was
 * lost.
 */
export const BEAT_MS = { timed: 400, untimed: 2000 }

/** Counts the time for which two players have heard each other. */
export class Contact {
  beatMs = BEAT_MS.untimed
  /** When the other was last heard, by the calendar, which also runs during sleep. */
  heardOn = 0
  private countedMs = 0
  private heardAt: number
  /** When the present stretch of contact began. `null` between stretches. */
  private since: number | null = null

  constructor(private readonly platform: Pick<Platform, 'monotonicMs' | 'now'>) {
    this.heardAt = platform.monotonicMs()
  }

  /** A silence that is longer than this is a break, and none of it counts. */
  get lapseMs(): number {
    return 2.5 * this.beatMs
  }

  get silentMs(): number {
    return this.platform.monotonicMs() - this.heardAt
  }

  get isHeld(): boolean {
    return this.since !== null && this.silentMs <= this.lapseMs
  }

  /**
   * The time in contact so far. It can fall a little, when a silence turns out to have been a
   * break.
   */
  get connectedMs(): number {
    if (this.since === null) return this.countedMs
    // A break began at some time before the next beat was due.
    return this.countedMs + Math.min(this.silentMs, this.isHeld ? this.beatMs : this.beatMs / 2)
  }

  /** `theirSilentMs` shows a link that has failed in one direction only. */
  hear(theirSilentMs: number): void {
    const now = this.platform.monotonicMs()
    if (this.isHeld) this.countedMs += now - this.heardAt
    else this.end()
    this.heardAt = now
    this.heardOn = this.platform.now().getTime()
    this.since ??= now
    if (theirSilentMs <= this.lapseMs) return
    this.countedMs -= Math.min(now - this.since, theirSilentMs - this.beatMs / 2)
    this.since = null
  }

  end(): void {
    this.countedMs = this.connectedMs
    this.since = null
  }
}
