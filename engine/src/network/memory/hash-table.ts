import type { Json } from '../../language/values'

export interface Chained<T> {
  hash: number
  next: T | null
  previous: T | null
}

const MIN_BUCKETS = 4

function emptyBuckets(length: number): null[] {
  const buckets = new Array<null>(length)
  // A loop, because `fill` leaves optimised code for the runtime.
  for (let i = 0; i < length; i++) buckets[i] = null
  return buckets
}

/** Serves every table until its first member, since many never get one. */
const NO_BUCKETS = emptyBuckets(1)

/**
 * A multimap from hash to members that carry their own links. Adding and removing allocate
 * nothing, which a `Map` of lists cannot offer. Readers walk a chain and skip other hashes.
 */
export class HashTable<T extends Chained<T>> {
  size = 0
  /** Two hashes have shared a bucket. Until then, more buckets would not shorten any chain. */
  private crowded = false
  private buckets: (T | null)[] = NO_BUCKETS

  chain(hash: number): T | null {
    return this.buckets[hash & (this.buckets.length - 1)] as T | null
  }

  add(member: T): void {
    const { length } = this.buckets
    if (++this.size * 2 > length && (this.crowded || length < MIN_BUCKETS)) this.resize(length * 4)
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
    const members = new Array<T>(this.size)
    for (let i = 0, found = 0; found < members.length; i++) {
      for (let m = this.buckets[i] as T | null; m !== null; m = m.next) members[found++] = m
    }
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
    this.buckets = emptyBuckets(length)
    this.crowded = false
    for (let i = 0; i < old.length; i++) {
      let member = old[i] as T | null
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
    public owner: Owner,
    /** The list element that this entry stands for, in an index on a list. */
    public element: Json,
    public index: EntryIndex<Owner>,
    /** The owner's next entry. */
    public sibling: Entry<Owner> | null,
  ) {}
}

export interface EntryIndex<Owner> {
  remove(entry: Entry<Owner>): void
}
