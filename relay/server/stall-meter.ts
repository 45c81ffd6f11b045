const TICK_MS = 100

/**
 * Measures how long this process was too busy to read. Frames pile up meanwhile and then arrive at
 * once, which is no fault of their sender. A LAN host's relay shares its thread with the game.
 */
export class StallMeter {
  private tickedAt = performance.now()
  private lastStallMs = 0
  private readonly timer = setInterval(() => {
    const now = performance.now()
    this.lastStallMs = this.stallSinceTick(now)
    this.tickedAt = now
  }, TICK_MS).unref()

  /** The length of a stall that has only just ended, or 0. */
  recentMs(now: number): number {
    return Math.max(this.lastStallMs, this.stallSinceTick(now))
  }

  stop(): void {
    clearInterval(this.timer)
  }

  private stallSinceTick(now: number): number {
    const gap = now - this.tickedAt
    return gap > 2 * TICK_MS ? gap : 0
  }
}
