import type { LogEvent } from '../history/events'
import type { Notice } from '../matching/notices'

export interface TickReport {
  readonly tick: number
  readonly events: readonly LogEvent[]
}

/** Tells listeners of ticks in order, even when one of them starts the next tick, or throws. */
export class Subscriptions {
  readonly tickListeners = new Set<(report: TickReport) => void>()
  private undelivered: Notice[] | null = null

  deliver(notices: Notice[]): void {
    if (notices.length === 0) return
    if (this.undelivered !== null) {
      for (const notice of notices) this.undelivered.push(notice)
      return
    }
    const errors: unknown[] = []
    this.undelivered = notices
    for (const notify of notices) {
      try {
        notify()
      } catch (error) {
        errors.push(error)
      }
    }
    this.undelivered = null
    if (errors.length > 0) throw errors[0]
  }
}
