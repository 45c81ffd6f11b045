import type { Json } from '../values'

export interface Chained<T> {
  hash: number
  next: T | null
  previous: T | null
}

const MIN_BUCKETS = 4

/**
 * A multimap from hash to members that carry their own links. Adding and removing allocate
 * nothing, which a `Map` of lists cannot offer. Readers walk a chain and skip other hashes.
 */
export class HashTable<T extends Chained<T>> {
  size = 0
  /** Two hashes have shared a bucket. Until then, more buckets would not shorten any chain. */
  private crowded = false
  private buckets = new Array<T | null>(MIN_BUCKETS).fill(null)

  chain(hash: number): T | null {
    return this.buckets[hash & (this.buckets.length - 1)] as T | null
  }

  add(member: T): void {
    if (++this.size * 2 > this.buckets.length && this.crowded) this.resize(this.buckets.length * 4)
    this.link(member)
  }

  remove(member: T): void {
    const { next, previous } = member
    if (previous === null) this.buckets[member.hash & (this.buckets.length - 1)] = next
    else previous.next = next
    if (next !== null) next.previous = previous
    member.next = member.previous = null
    // Small tables stay as they are, since many are emptied and refilled on every tick.
    if (--this.size * 128 < this.buckets.length && this.buckets.length > 2048) {
      this.resize(this.buckets.length / 16)
    }
  }

  members(): T[] {
    const members: T[] = []
    for (const first of this.buckets) for (let m = first; m !== null; m = m.next) members.push(m)
    return members
  }

  private link(member: T): void {
    const bucket = member.hash & (this.buckets.length - 1)
    const first = this.buckets[bucket] as T | null
    member.next = first
    member.previous = null
    if (first !== null) {
      first.previous = member
      if (first.hash !== member.hash) this.crowded = true
    }
    this.buckets[bucket] = member
  }

  private resize(length: number): void {
    const old = this.buckets
    this.buckets = new Array<T | null>(length).fill(null)
    this.crowded = false
    for (let member of old) {
      while (member !== null) {
        const following: T | null = member.next
        this.link(member)
        member = following
      }
    }
  }
}

/** A place in an index, for an owner that can be in several at once. */
export class Entry<Owner> implements Chained<Entry<Owner>> {
  next: Entry<Owner> | null = null
  previous: Entry<Owner> | null = null
  removed = false

  constructor(
    public hash: number,
    readonly owner: Owner,
    /** The list element that this entry stands for, in an index on a list. */
    readonly element: Json,
    readonly index: EntryIndex<Owner>,
    /** The owner's next entry. */
    readonly sibling: Entry<Owner> | null,
  ) {}
}

export interface EntryIndex<Owner> {
  remove(entry: Entry<Owner>): void
}
