import { SessionError } from '../language/errors'
import { isChange, toEvent, type Change, type Happening, type LogEvent } from './events'
import { advance, EMPTY_SNAPSHOT, type Snapshot } from './snapshot'

export interface HistoryOptions {
  /** Ticks between snapshots. The default is 30. */
  readonly snapshotEvery?: number
  /** How many ticks to keep, at least. The default is all of them. */
  readonly limit?: number
}

interface Tick {
  readonly happenings: readonly Happening[]
  readonly firstSeq: number
  /** The tick that first reached this state: itself, unless it is an undo or a rewind. */
  readonly origin: number
  /** Built when first needed, so a session that never looks back never pays for one. */
  snapshot: Snapshot | null
}

/** The append-only log, by tick, with a snapshot at every Nth. */
export class History {
  /** The number of the last tick, and the sequence number of its last event. */
  tick = 0
  seq = 0
  /** From the oldest tick that can be restored, which always has a snapshot. */
  private ticks: Tick[] = [{ happenings: [], firstSeq: 1, origin: 0, snapshot: EMPTY_SNAPSHOT }]
  private readonly snapshotEvery: number
  private readonly limit: number

  constructor(private readonly options: HistoryOptions | false) {
    const { snapshotEvery = 30, limit = Infinity } = options || {}
    if (!Number.isInteger(snapshotEvery) || snapshotEvery < 1 || !(limit >= 1)) {
      throw new SessionError('history.snapshotEvery and history.limit must be 1 or more.')
    }
    this.snapshotEvery = snapshotEvery
    this.limit = limit
  }

  get enabled(): boolean {
    return this.options !== false
  }

  /** Whether the state is that of a session which has never fired. */
  get atStart(): boolean {
    return (this.enabled ? this.originOf(this.tick) : this.tick) === 0
  }

  private get oldest(): number {
    return this.tick - this.ticks.length + 1
  }

  append(happenings: readonly Happening[], origin = this.tick + 1): void {
    const firstSeq = this.seq + 1
    this.tick++
    this.seq += happenings.length
    if (!this.enabled) return
    this.ticks.push({ happenings, firstSeq, origin, snapshot: null })
    if (this.ticks.length <= this.limit + this.snapshotEvery) return
    this.snapshotAt(this.oldest + this.snapshotEvery)
    this.ticks.splice(0, this.snapshotEvery)
  }

  /** A history of its own that ends at `tick`, and shares what both have. */
  upTo(tick: number): History {
    const copy = new History(this.options)
    copy.tick = tick
    copy.seq = this.seq
    if (tick !== this.tick) {
      const { firstSeq, happenings } = this.at(tick)
      copy.seq = firstSeq + happenings.length - 1
    }
    if (this.enabled) copy.ticks = this.ticks.slice(0, tick - this.oldest + 1)
    return copy
  }

  originOf(tick: number): number {
    return this.at(tick).origin
  }

  /** The tick that an undo takes back, or `null` if there is none, or it is no longer kept. */
  undoable(): { readonly tick: number; readonly happenings: readonly Happening[] } | null {
    const tick = this.originOf(this.tick)
    return tick > this.oldest ? { tick, happenings: this.at(tick).happenings } : null
  }

  snapshotAt(tick: number): Snapshot {
    let reached = tick
    while (this.at(reached).snapshot === null) reached--
    let snapshot = this.at(reached).snapshot as Snapshot
    while (reached < tick) {
      const stop = Math.min(tick, reached - (reached % this.snapshotEvery) + this.snapshotEvery)
      snapshot = advance(snapshot, this.changes(reached, stop))
      if (stop % this.snapshotEvery === 0) this.at(stop).snapshot = snapshot
      reached = stop
    }
    return snapshot
  }

  since(seq: number): LogEvent[] {
    const { firstSeq } = this.at(this.oldest)
    if (!(seq + 1 >= firstSeq)) {
      throw new SessionError(
        `The log no longer holds the events after ${seq}: it starts at ${firstSeq}.`,
      )
    }
    let first = this.tick
    while (first > this.oldest && this.at(first).firstSeq > seq + 1) first--
    const events: LogEvent[] = []
    for (let tick = first; tick <= this.tick; tick++) {
      const { happenings, firstSeq } = this.at(tick)
      happenings.forEach((happening, i) => {
        if (firstSeq + i > seq) events.push(toEvent(happening, firstSeq + i, tick))
      })
    }
    return events
  }

  private *changes(after: number, upTo: number): Generator<Change> {
    for (let tick = after + 1; tick <= upTo; tick++)
      yield* this.at(tick).happenings.filter(isChange)
  }

  private at(tick: number): Tick {
    if (!this.enabled) throw new SessionError('This session keeps no history.')
    const found = this.ticks[tick - this.oldest]
    if (found !== undefined) return found
    throw new SessionError(
      `There is no tick ${tick}: history holds ${this.oldest} to ${this.tick}.`,
    )
  }
}
