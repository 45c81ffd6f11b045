import type { GroupMode } from '../../compile/plan'
import { compare, placeIn, show, type Json } from '../../language/values'

/** The running state of one group. */
export interface Accumulator {
  add(member: Json): void
  remove(member: Json): void
  /** `undefined` if the condition does not hold. */
  outcome(size: number, members: () => Json[]): Json | undefined
}

/**
 * Sums without rounding, as a list of doubles that do not overlap (Shewchuk's expansion).
 * A plain running total would depend on the order in which members came and went.
 */
class ExactSum implements Accumulator {
  /** From least to greatest magnitude. */
  private parts: number[] = []

  add(member: Json): void {
    if (typeof member !== 'number') throw new TypeError(`cannot sum ${show(member)}.`)
    let carry = member
    const parts: number[] = []
    for (const part of this.parts) {
      const total = carry + part
      const absorbed = total - carry
      const lost = carry - (total - absorbed) + (part - absorbed)
      if (lost !== 0) parts.push(lost)
      carry = total
    }
    if (!Number.isFinite(carry)) throw new RangeError('a sum is too large for a number.')
    if (carry !== 0) parts.push(carry)
    this.parts = parts
  }

  remove(member: Json): void {
    this.add(-(member as number))
  }

  outcome(): number {
    let total = 0
    for (let i = this.parts.length - 1; i >= 0; i--) {
      const part = this.parts[i] as number
      const rounded = total + part
      const lost = part - (rounded - total)
      total = rounded
      if (lost === 0) continue
      // If that was a tie, the smaller parts decide which way it should have gone.
      const tipsOver = Math.sign(this.parts[i - 1] ?? 0) === Math.sign(lost)
      return tipsOver && total + 2 * lost - total === 2 * lost ? total + 2 * lost : total
    }
    return total
  }
}

class Extreme implements Accumulator {
  private best: Json | undefined
  private stale = false

  constructor(private readonly sign: number) {}

  add(member: Json): void {
    if (this.best === undefined || compare(member, this.best) * this.sign > 0) this.best = member
  }

  remove(member: Json): void {
    if (this.best !== undefined && compare(member, this.best) === 0) this.stale = true
  }

  outcome(_size: number, members: () => Json[]): Json | undefined {
    if (this.stale) {
      this.stale = false
      this.best = undefined
      for (const member of members()) this.add(member)
    }
    return this.best
  }
}

/** Past this many changes at once, sorting afresh is cheaper than placing each. */
const MOST_EDITS = 32

class SortedList implements Accumulator {
  private sorted: Json[] = []
  private edits = 0

  add(member: Json): void {
    if (++this.edits > MOST_EDITS) return
    const { sorted } = this
    const place = placeIn(sorted, member)
    for (let i = sorted.length; i > place; i--) sorted[i] = sorted[i - 1] as Json
    sorted[place] = member
  }

  remove(member: Json): void {
    if (++this.edits <= MOST_EDITS) this.sorted.splice(placeIn(this.sorted, member), 1)
  }

  outcome(_size: number, members: () => Json[]): Json {
    if (this.edits > MOST_EDITS) this.sorted = members().sort(compare)
    this.edits = 0
    return Object.freeze(this.sorted.slice())
  }
}

const stateless = (outcome: Accumulator['outcome']): (() => Accumulator) => {
  const accumulator = { add: (): void => undefined, remove: (): void => undefined, outcome }
  return () => accumulator
}

export const accumulators: Readonly<Record<GroupMode, () => Accumulator>> = {
  not: stateless((size) => (size === 0 ? null : undefined)),
  exists: stateless((size) => (size > 0 ? null : undefined)),
  count: stateless((size) => size),
  collect: () => new SortedList(),
  sum: () => new ExactSum(),
  min: () => new Extreme(-1),
  max: () => new Extreme(1),
}
