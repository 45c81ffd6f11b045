import type { AlphaPlan } from '../../compile/plan'
import type { Json } from '../../language/values'
import { GLANCE, type Payer } from '../scheduling/effort'
import type { AlphaIndex } from './alpha-index'
import { passes } from './alpha-tests'
import { emit, NO_OUTPUTS } from './beta-memory'
import type { Wme } from './elements'

/** The facts of one attribute that pass the same constant tests. */
export class AlphaMemory {
  indexes: readonly AlphaIndex[] = []
  /** The memories of nodes for which this is the first condition. */
  outputs = NO_OUTPUTS
  readonly takesAll: boolean

  constructor(
    readonly plan: AlphaPlan,
    readonly payer: Payer,
  ) {
    this.takesAll = plan.constants.length + plan.repeats.length === 0 && !plan.readsWholeValue
  }
}

function offer(memories: readonly AlphaMemory[], wme: Wme): void {
  for (let i = 0; i < memories.length; i++) {
    const { plan, indexes, outputs, takesAll, payer } = memories[i] as AlphaMemory
    if (!takesAll && !passes(plan, wme, payer)) continue
    payer.spend(GLANCE * indexes.length)
    for (let j = 0; j < indexes.length; j++) (indexes[j] as AlphaIndex).add(wme)
    emit(outputs, null, wme.row, wme)
  }
}

/** Routes the facts of one attribute, by hash on a constant that a memory tests. */
export class AlphaNetwork {
  private readonly byKey = new Map<string, AlphaMemory>()
  private readonly unhashed: AlphaMemory[] = []
  private readonly hashed: { column: number; byValue: Map<Json, AlphaMemory[]> }[] = []

  memory(plan: AlphaPlan, payer: Payer): AlphaMemory {
    const known = this.byKey.get(plan.key)
    if (known) return known
    const memory = new AlphaMemory(plan, payer)
    this.byKey.set(plan.key, memory)
    const test = plan.constants.find(({ value }) => typeof value !== 'object')
    if (test === undefined) this.unhashed.push(memory)
    else {
      let route = this.hashed.find(({ column }) => column === test.column)
      if (!route) this.hashed.push((route = { column: test.column, byValue: new Map() }))
      route.byValue.set(test.value, (route.byValue.get(test.value) ?? []).concat(memory))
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
