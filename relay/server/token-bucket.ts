import type { Limits } from './limits'

type Rate = Pick<Limits, 'messagesPerSecond' | 'messageBurst'>

export class TokenBucket {
  private tokens: number

  constructor(
    private readonly rate: Rate,
    private filledAt: number,
  ) {
    this.tokens = rate.messageBurst
  }

  /** The bucket is deeper by what the sender could have sent in `stalledMs`, while nobody read. */
  take(now: number, stalledMs: number): boolean {
    const perMs = this.rate.messagesPerSecond / 1000
    const depth = this.rate.messageBurst + stalledMs * perMs
    this.tokens = Math.min(depth, this.tokens + (now - this.filledAt) * perMs)
    this.filledAt = now
    if (this.tokens < 1) return false
    this.tokens -= 1
    return true
  }
}
