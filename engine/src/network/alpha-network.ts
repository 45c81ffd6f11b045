import type { AlphaPlan } from '../compile/plan'
import { equal, type Json } from '../values'
import type { AlphaIndex } from './alpha-index'
import { emit } from './beta-memory'
import { NO_OUTPUTS } from './node'
import { discard } from './token'
import type { Wme } from './wme'

export function passes({ constants, repeats, readsWholeValue }: AlphaPlan, wme: Wme): boolean {
  const { row } = wme
  if (readsWholeValue) wme.value()
  for (let i = 0; i < constants.length; i++) {
    const { column, value } = constants[i] as AlphaPlan['constants'][number]
    if (!equal(row[column] as Json, value)) return false
  }
  if (repeats.length === 0) return true
  for (const [a, b] of repeats) if (!equal(row[a] as Json, row[b] as Json)) return false
  return true
}

/** The facts of one attribute that pass the same constant tests. */
export class AlphaMemory {
  indexes: readonly AlphaIndex[] = []
  /** The memories of nodes for which this is the first condition. */
  outputs = NO_OUTPUTS
  readonly takesAll: boolean

  constructor(readonly plan: AlphaPlan) {
    this.takesAll = plan.constants.length + plan.repeats.length === 0 && !plan.readsWholeValue
  }
}

function offer(memories: readonly AlphaMemory[], wme: Wme): void {
  for (let i = 0; i < memories.length; i++) {
    const { plan, indexes, outputs, takesAll } = memories[i] as AlphaMemory
    if (!takesAll && !passes(plan, wme)) continue
    for (let j = 0; j < indexes.length; j++) (indexes[j] as AlphaIndex).add(wme)
    emit(outputs, null, wme.row, wme)
  }
}

/** Routes the facts of one attribute, by hash on a constant that a memory tests. */
export class AlphaNetwork {
  private unhashed: readonly AlphaMemory[] = []
  private readonly hashed: { column: number; byValue: Map<Json, AlphaMemory[]> }[] = []

  memory(plan: AlphaPlan): AlphaMemory {
    const test = plan.constants.find(({ value }) => typeof value !== 'object')
    let route = test && this.hashed.find(({ column }) => column === test.column)
    const alike = test ? (route?.byValue.get(test.value) ?? []) : this.unhashed
    const known = alike.find((memory) => memory.plan.key === plan.key)
    if (known) return known
    const memory = new AlphaMemory(plan)
    if (test === undefined) this.unhashed = alike.concat(memory)
    else {
      if (!route) this.hashed.push((route = { column: test.column, byValue: new Map() }))
      route.byValue.set(test.value, alike.concat(memory))
    }
    return memory
  }

  add(wme: Wme): void {
    offer(this.unhashed, wme)
    if (this.hashed.length === 0) return
    for (const { column, byValue } of this.hashed) {
      const memories = byValue.get(wme.row[column] as Json)
      if (memories !== undefined) offer(memories, wme)
    }
  }
}

export function withdraw(wme: Wme): void {
  for (let entry = wme.entries; entry !== null; entry = entry.sibling) entry.index.remove(entry)
  wme.entries = null
  while (wme.tokens !== null) discard(wme.tokens)
}
