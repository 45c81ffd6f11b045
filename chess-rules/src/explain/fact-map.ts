import type { GivenFact } from '@paratype/rete'

/** By derived fact. The engine gives one fact the same value each time, so none is spelt out. */
export class FactMap<T> {
  private readonly byAttribute = new Map<string, Map<unknown, T>>()

  get({ attr, value }: GivenFact): T | undefined {
    return this.byAttribute.get(attr)?.get(value)
  }

  set({ attr, value }: GivenFact, entry: T): void {
    const byValue = this.byAttribute.get(attr) ?? new Map<unknown, T>()
    this.byAttribute.set(attr, byValue.set(value, entry))
  }
}
