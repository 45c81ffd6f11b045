import type { Call, Chain, JoinPlan, RulePlan, Step } from '../compile/plan'
import type { Program } from '../compile/program'
import { DERIVED_ID, rowOf, type Attribute } from '../schema'
import type { Json } from '../values'
import { AlphaIndex } from './alpha-index'
import { AlphaNetwork } from './alpha-network'
import { BetaMemory } from './beta-memory'
import { ComputeNode } from './compute-node'
import { DeriveNode } from './derive-node'
import { GroupCloseNode, GroupOpenNode } from './group-nodes'
import { HashTable } from './hash-table'
import { JoinNode } from './join-node'
import { RootNode, type Node, type Producer } from './node'
import { ProductionNode, type MatchListener } from './production-node'
import type { Relation } from './relation'
import { Scheduler, Turn } from './scheduler'
import { SourceNode } from './source-node'
import { Stratum } from './stratum'
import { TallyNode } from './tally-node'
import type { Wme } from './wme'

/** A node's place in the network, for inspection. */
export interface Placement {
  readonly node: Node
  readonly parent: Node | null
  readonly kind: string
  /** The attribute, function or rule that it is about. */
  readonly subject: string
  readonly guards: readonly Call[]
}

/** The Rete for one program over one session's facts. */
export class Network {
  readonly scheduler = new Scheduler()
  readonly placements: Placement[] = []
  readonly terminals = new Map<RulePlan, DeriveNode | ProductionNode>()
  /** By the attribute that they derive, in rule order. */
  readonly derivers = new Map<string, DeriveNode[]>()
  private readonly alphas: AlphaNetwork[]
  private readonly strata = new Map<number, Stratum>()
  private readonly indexes = new Map<string, AlphaIndex>()
  private readonly children = new Map<Producer, Map<string, Producer>>()
  private readonly root = new RootNode(new Turn(this.scheduler, 0, []))

  constructor(
    private readonly program: Program,
    private readonly relations: readonly Relation[],
    listenerFor: (plan: RulePlan) => MatchListener,
  ) {
    this.alphas = relations.map(() => new AlphaNetwork())
    for (const relation of relations) {
      if (!relation.attribute.derived) continue
      relation.byContent = new HashTable()
      this.stratumOf(relation.attribute)
    }
    for (const plan of program.plans) this.addRule(plan, listenerFor)
    const nodes = this.placements.map(({ node }) => node)
    this.scheduler.arrange([...this.strata.values(), this.root, ...nodes])
  }

  /** Sends a base fact in. Its matches are complete after the scheduler has settled. */
  add(wme: Wme): void {
    ;(this.alphas[wme.attribute.index] as AlphaNetwork).add(wme)
  }

  /** States a fact of a derived attribute outright. */
  give(attribute: Attribute, value: Json): void {
    const wme = this.relation(attribute).findOrCreate(rowOf(attribute, DERIVED_ID, value))
    wme.given = true
    this.stratumOf(attribute).review(wme)
  }

  private relation({ index }: Attribute): Relation {
    return this.relations[index] as Relation
  }

  private rank({ index }: Attribute): number {
    return this.program.strata.ofAttribute[index] as number
  }

  private stratumOf(attribute: Attribute): Stratum {
    const rank = this.rank(attribute)
    let stratum = this.strata.get(rank)
    if (stratum === undefined) {
      const { recursive, ofAttribute } = this.program.strata
      const turn = new Turn(this.scheduler, rank, [])
      stratum = new Stratum(turn, recursive.has(rank), this.relations, this.alphas, ofAttribute)
      this.strata.set(rank, stratum)
    }
    return stratum
  }

  private addRule(plan: RulePlan, listenerFor: (plan: RulePlan) => MatchListener): void {
    const { rule, chain, head } = plan
    let parent: Producer = this.root
    for (const step of chain.steps) {
      const children = this.children.get(parent) ?? new Map<string, Producer>()
      this.children.set(parent, children)
      parent = children.get(step.key) ?? this.addStep(parent, step, [])
      children.set(step.key, parent)
      parent.turn.rules.push(rule.name)
    }
    const memory = this.linkedMemory(parent, chain.guards, [rule.name])
    const node = head
      ? new DeriveNode(
          memory,
          plan,
          head,
          this.relation(head.attribute),
          this.stratumOf(head.attribute),
        )
      : new ProductionNode(memory, listenerFor(plan))
    if (head && node instanceof DeriveNode) {
      const { name } = head.attribute
      this.derivers.set(name, [...(this.derivers.get(name) ?? []), node])
    }
    this.terminals.set(
      plan,
      this.place(node, parent, head ? 'derive' : 'production', rule.name, chain),
    )
  }

  private addStep(parent: Producer, step: Step, rules: string[]): Producer {
    switch (step.kind) {
      case 'source': {
        const { attribute } = step.alpha
        const turn = new Turn(this.scheduler, this.rank(attribute), rules)
        const alpha = (this.alphas[attribute.index] as AlphaNetwork).memory(step.alpha)
        const node = new SourceNode(turn, alpha, this.relation(attribute))
        return this.place(node, parent, 'pattern', attribute.name, step)
      }
      case 'join':
      case 'tally': {
        const { attribute } = step.join.alpha
        const stratum = Math.max(parent.turn.stratum, this.rank(attribute))
        const memory = new BetaMemory(new Turn(this.scheduler, stratum, rules), step.guards)
        const index = this.indexFor(step.join)
        if (step.kind === 'join') {
          const node = new JoinNode(memory, parent, step.join, index)
          return this.place(node, parent, 'join', attribute.name, step)
        }
        parent.outputs.push(memory)
        const node = new TallyNode(memory, step.mode, step.join, index)
        return this.place(node, parent, step.mode, attribute.name, step)
      }
      case 'compute': {
        const node = new ComputeNode(this.linkedMemory(parent, step.guards, rules), step.call)
        return this.place(node, parent, 'let', step.call.name, step)
      }
      case 'group': {
        const { inner, mode, member } = step
        const open = new GroupOpenNode(this.linkedMemory(parent, step.guards, rules))
        let last: Producer = this.place(open, parent, 'group', mode, step)
        for (const innerStep of inner.steps) last = this.addStep(last, innerStep, rules)
        const memory = this.linkedMemory(last, inner.guards, rules)
        const close = new GroupCloseNode(memory, open, mode, member, inner.steps.length + 1)
        return this.place(close, last, mode, '', inner)
      }
    }
  }

  private linkedMemory(parent: Producer, guards: readonly Call[], rules: string[]): BetaMemory {
    const memory = new BetaMemory(new Turn(this.scheduler, parent.turn.stratum, rules), guards)
    parent.outputs.push(memory)
    return memory
  }

  private indexFor(plan: JoinPlan): AlphaIndex {
    let index = this.indexes.get(plan.indexKey)
    if (index === undefined) {
      const { attribute } = plan.alpha
      index = new AlphaIndex(plan, this.relation(attribute).layer?.sharedIndex(plan) ?? null)
      this.indexes.set(plan.indexKey, index)
      ;(this.alphas[attribute.index] as AlphaNetwork).memory(plan.alpha).indexes.push(index)
    }
    return index
  }

  private place<N extends Node>(
    node: N,
    parent: Producer,
    kind: string,
    subject: string,
    { guards }: Pick<Chain, 'guards'>,
  ): N {
    this.placements.push({
      node,
      parent: parent === this.root ? null : parent,
      kind,
      subject,
      guards,
    })
    return node
  }
}
