/** A list that is filled and drained on every tick, and keeps its storage in between. */
export class Queue<T> {
  length = 0
  private slots: (T | null)[] = []

  push(member: T): void {
    this.slots[this.length++] = member
  }

  /** Takes the newest member. */
  pop(): T | null {
    if (this.length === 0) {
      if (this.slots.length > 4096) this.slots = []
      return null
    }
    const member = this.slots[--this.length] as T
    this.slots[this.length] = null
    return member
  }
}

/** A set of small integers that gives up its lowest first. */
export class OrderedSet {
  private words = new Int32Array(4)
  private lowestWord = 0

  reserve(size: number): void {
    this.words = new Int32Array((size >> 5) + 1)
  }

  add(member: number): void {
    const word = member >> 5
    this.words[word] = (this.words[word] as number) | (1 << (member & 31))
    if (word < this.lowestWord) this.lowestWord = word
  }

  /** Removes and gives the lowest member, or -1. */
  take(): number {
    for (let word = this.lowestWord; word < this.words.length; word++) {
      const bits = this.words[word] as number
      if (bits === 0) continue
      this.lowestWord = word
      this.words[word] = bits & (bits - 1)
      return (word << 5) + 31 - Math.clz32(bits & -bits)
    }
    this.lowestWord = this.words.length
    return -1
  }
}
