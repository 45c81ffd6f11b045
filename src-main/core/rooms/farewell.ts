import { APART } from './absence'
import { Dispute } from './merge'
import type { Match } from './match'
import type { Table } from './table'
import type { Line, LineEvent } from './wire/line'
import type { Copy } from './wire/messages'

/**
 * What is left of a room after this player has gone. For a while it tries to give the opponent the
 * last word, and to bring back theirs, such as a claim. It has a copy of the game to itself.
 */
export class Farewell {
  private history: string
  private readonly cancelTimer: () => void

  constructor(
    private readonly table: Table,
    readonly line: Line,
    private readonly match: Match,
    private readonly parting: NonNullable<Copy['parting']>,
    public isDone: boolean,
  ) {
    this.history = match.game.history
    line.listener = (event) => this.handle(event)
    this.cancelTimer = table.platform.after(APART.long, () =>
      table.act(() => void (this.isDone = true)),
    )
  }

  get gameId(): string {
    return this.match.game.id
  }

  release(): void {
    this.line.share(this.match.copy(this.parting))
    if (this.isDone) this.stop()
  }

  stop(): void {
    this.isDone = true
    this.cancelTimer()
    this.line.close(true)
  }

  private async handle(event: LineEvent): Promise<void> {
    if (event.type !== 'copy') return
    const { copy, isFirst } = event
    if (copy.parting !== null) this.isDone = true
    if (this.parting === 'disputed' || copy.parting === 'disputed') return
    try {
      this.match.follow(copy, { isFirst, hasLeft: true, hasRestarted: false, isTrusted: false })
    } catch (error) {
      if (error instanceof Dispute) return
      throw error
    }
    const { game } = this.match
    if (game.history !== this.history || this.isDone) await this.table.amend(game, this.history)
    this.history = game.history
  }
}
