import { GLANCE, type Payer } from '../scheduling/effort'

export interface Chained<T> {
  hash: number
  /** The next member that has the same hash. */
  next: T | null
  /** The member before. The first of a hash has none, and links to its bucket's next hash instead. */
  previous: T | null
}

function emptyBuckets(length: number): null[] {
  const buckets = new Array<null>(length)
  // A loop, because `fill` leaves optimised code for the runtime.
  for (let i = 0; i < length; i++) buckets[i] = null
  return buckets
}

/** Serves every table until its first member, since many never get one. */
const NO_BUCKETS = emptyBuckets(1)

/**
 * A multimap from hash to members that carry their own links, so adding and removing allocate
 * nothing. A bucket lists hashes and not members: a key that many share slows no other key.
 */
export class HashTable<T extends Chained<T>> {
  size = 0
  private hashes = 0
  private buckets: (T | null)[] = NO_BUCKETS

  /** The first member with this hash. `next` leads to the others. */
  first(hash: number, payer: Payer | null): T | null {
    let first = this.buckets[hash & (this.buckets.length - 1)] as T | null
    for (; first !== null && first.hash !== hash; first = first.previous) payer?.spend(GLANCE)
    return first
  }

  add(member: T, payer: Payer | null): void {
    const first = this.first(member.hash, payer)
    this.size++
    if (first === null) {
      if (++this.hashes >= this.buckets.length) this.resize(this.buckets.length * 4)
      member.next = null
      this.addHash(member)
      return
    }
    const second = (member.next = first.next)
    if (second !== null) second.previous = member
    member.previous = first
    first.next = member
  }

  remove(member: T): void {
    const { hash, next, previous } = member
    member.next = member.previous = null
    this.size--
    if (next !== null) next.previous = previous
    if (previous !== null && previous.hash === hash) {
      previous.next = next
      return
    }
    const { buckets } = this
    const bucket = hash & (buckets.length - 1)
    let before = buckets[bucket] as T
    if (before === member) buckets[bucket] = next ?? previous
    else {
      while (before.previous !== member) before = before.previous as T
      before.previous = next ?? previous
    }
    // Small tables stay as they are, since many are emptied and refilled on every tick.
    if (next === null && --this.hashes * 128 < buckets.length && buckets.length > 4096)
      this.resize(buckets.length / 16)
  }

  members(): T[] {
    const members = new Array<T>(this.size)
    for (let i = 0, found = 0; found < members.length; i++) {
      for (let first = this.buckets[i] as T | null; first !== null; first = first.previous)
        for (let m: T | null = first; m !== null; m = m.next) members[found++] = m
    }
    return members
  }

  private addHash(first: T): void {
    const bucket = first.hash & (this.buckets.length - 1)
    first.previous = this.buckets[bucket] as T | null
    this.buckets[bucket] = first
  }

  private resize(length: number): void {
    const old = this.buckets
    this.buckets = emptyBuckets(length)
    for (let i = 0; i < old.length; i++) {
      for (let first = old[i] as T | null, following; first !== null; first = following) {
        following = first.previous
        this.addHash(first)
      }
    }
  }
}
