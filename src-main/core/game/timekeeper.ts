import type { Colour } from '@paratype/chess'
import type { Platform } from '../platform/platform'
import type { LiveGame } from './live-game'

/** What the timekeeper asks of the app. */
export interface TimekeeperHooks {
  /** The game whose clock should be running now, if any. */
  running(): LiveGame | null
  /** The productions have found this side out of time. */
  flag(colour: Colour): void
  /** Stores the clock and shows it, in the app's turn. */
  checkpoint(): void
}

const BEAT_MS = 1000
/** How often a running clock is saved. */
export const CHECKPOINT_MS = 5000

/** Counts down the clock of a game at one board. A change of the system time cannot touch it. */
export class Timekeeper {
  private charging: { readonly game: LiveGame; readonly colour: Colour; since: number } | null =
    null
  private cancelBeat: () => void = () => undefined
  private unsavedMs = 0
  private isAsleep = false

  constructor(
    private readonly platform: Platform,
    private readonly app: TimekeeperHooks,
  ) {}

  get runningFor(): Colour | null {
    return this.charging?.colour ?? null
  }

  /**
   * Before anything that may change the game: charges the time so far, and ends a game that has run
   * out. Gives whether it did.
   */
  stop(): boolean {
    const { charging } = this
    this.charge()
    this.charging = null
    this.cancelBeat()
    if (!charging?.game.isOutOfTime(charging.colour)) return false
    this.app.flag(charging.colour)
    return true
  }

  /** Call after the change. Runs the clock of whoever is now to move. */
  start(): void {
    this.charge()
    this.cancelBeat()
    const game = this.app.running()
    this.charging = game && { game, colour: game.chess.turn(), since: this.platform.monotonicMs() }
    this.scheduleBeat()
  }

  /**
   * Time that the computer sleeps is not charged. The system must say when it does, because late
   * timers look the same.
   */
  setAsleep(isAsleep: boolean): void {
    this.charge()
    this.isAsleep = isAsleep
  }

  charge(): void {
    const { charging } = this
    if (charging === null) return
    const gap = Math.floor(this.platform.monotonicMs() - charging.since)
    const elapsed = this.isAsleep ? 0 : gap
    charging.since += gap
    charging.game.clock?.charge(charging.colour, elapsed)
    this.unsavedMs += elapsed
  }

  private scheduleBeat(): void {
    const { charging } = this
    const left = charging?.game.clock?.left[charging.colour]
    if (!charging || !left) return
    this.cancelBeat = this.platform.after(Math.min(BEAT_MS, left), () => {
      this.charge()
      if (charging.game.clock?.left[charging.colour] && this.unsavedMs < CHECKPOINT_MS)
        return this.scheduleBeat()
      this.unsavedMs = 0
      this.app.checkpoint()
    })
  }
}
