import type { Token } from '../network/memory/token'
import { compareLists, type Json } from '../language/values'

/** A firing, and through `cause` the chain of firings that led to it. */
export interface Cause {
  readonly rule: string
  readonly depth: number
  readonly cause: Cause | null
}

/** A match that is waiting to fire. It is the match's `note` until it fires or is cancelled. */
export class Activation {
  constructor(
    readonly match: Token,
    /** The bindings' values, then the match's identity, which breaks any tie. */
    readonly values: readonly Json[],
    readonly cause: Cause | null,
  ) {}
}

const precedes = (a: Activation, b: Activation): boolean => compareLists(a.values, b.values) < 0

/** A binary heap in order of bindings. A cancelled activation is dropped when it surfaces. */
export class ActivationHeap {
  private heap: Activation[] = []

  push(activation: Activation): void {
    const { heap } = this
    let at = heap.length
    while (at > 0) {
      const parent = heap[(at - 1) >> 1] as Activation
      if (!precedes(activation, parent)) break
      heap[at] = parent
      at = (at - 1) >> 1
    }
    heap[at] = activation
  }

  pop(): Activation | null {
    while (this.heap.length > 0) {
      const first = this.removeFirst()
      if (first.match.note === null) continue
      first.match.note = null
      return first
    }
    return null
  }

  private removeFirst(): Activation {
    const { heap } = this
    const first = heap[0] as Activation
    const last = heap.pop() as Activation
    if (heap.length === 0) return first
    let at = 0
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      const right = heap[child + 1]
      if (right !== undefined && precedes(right, heap[child] as Activation)) child++
      if (!precedes(heap[child] as Activation, last)) break
      heap[at] = heap[child] as Activation
      at = child
    }
    heap[at] = last
    return first
  }
}
