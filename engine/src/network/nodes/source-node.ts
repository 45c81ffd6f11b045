import type { AlphaMemory } from '../memory/alpha-network'
import { passes } from '../memory/alpha-tests'
import { emit, type Input } from '../memory/beta-memory'
import type { Wme } from '../memory/elements'
import type { Relation } from '../memory/relation'
import type { Turn } from '../scheduling/scheduler'
import type { Producer } from './node'

/** A rule's first pattern. With nothing to join, its alpha memory feeds the children directly. */
export class SourceNode implements Producer {
  readonly memory = null

  constructor(
    private readonly turn: Turn,
    private readonly alpha: AlphaMemory,
    private readonly relation: Relation,
  ) {
    if (relation.layer !== null) turn.request()
  }

  get outputs(): readonly Input[] {
    return this.alpha.outputs
  }

  set outputs(outputs: readonly Input[]) {
    this.alpha.outputs = outputs
  }

  /** Runs once, for the layer's facts, which never pass through the alpha network. */
  run(): void {
    if (this.outputs.length > 0) this.send(this.outputs, this.relation.layer?.own() ?? [])
  }

  replay(targets: readonly Input[]): void {
    this.send(targets, this.relation.all())
  }

  replayCost(): number {
    return this.relation.size()
  }

  private send(targets: readonly Input[], wmes: readonly Wme[]): void {
    for (const wme of wmes) {
      if (passes(this.alpha.plan, wme, this.turn)) emit(targets, null, wme.row, wme)
    }
  }
}
