import type { Colour } from '@paratype/chess'
import type { TimeControl } from '../api/schemas'

export type TimeLeft = Record<Colour, number>

/** Two times, in milliseconds. What they mean for the game is for the productions to say. */
export class Clock {
  paused = false
  left: TimeLeft

  constructor(
    readonly control: TimeControl,
    left?: TimeLeft,
  ) {
    this.left = { white: left?.white ?? control.initialMs, black: left?.black ?? control.initialMs }
  }

  charge(colour: Colour, ms: number): void {
    this.left[colour] = Math.max(0, this.left[colour] - ms)
  }

  /** Gives the mover's time after its increment. */
  press(colour: Colour): number {
    this.paused = false
    return (this.left[colour] += this.control.incrementMs)
  }

  /** What each side had after its last of these moves. */
  readingAfter(
    moves: readonly { readonly colour: Colour; readonly clockMs?: number | undefined }[],
  ): TimeLeft {
    const of = (colour: Colour): number => {
      const last = moves.findLast((move) => move.colour === colour && move.clockMs !== undefined)
      return Math.max(0, Math.round(last?.clockMs ?? this.control.initialMs))
    }
    return { white: of('white'), black: of('black') }
  }
}
