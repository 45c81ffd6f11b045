import type { AlphaPlan, JoinPlan, RulePlan } from '../compile/plan'
import type { Row } from '../language/row'
import type { Attribute } from '../language/schema'
import type { Layout, Site } from './layout'
import { AlphaIndex } from './memory/alpha-index'
import { AlphaNetwork, type AlphaMemory } from './memory/alpha-network'
import { BetaMemory } from './memory/beta-memory'
import type { Wme } from './memory/elements'
import type { Relation } from './memory/relation'
import { ComputeNode } from './nodes/compute-node'
import { DeriveNode } from './nodes/derive-node'
import { GroupCloseNode, GroupOpenNode } from './nodes/group-nodes'
import { JoinNode } from './nodes/join-node'
import { RootNode, type Node, type Producer } from './nodes/node'
import { BranchEndNode, OrNode } from './nodes/or-nodes'
import { ProductionNode, type MatchListener } from './nodes/production-node'
import { SourceNode } from './nodes/source-node'
import { Stratum } from './nodes/stratum'
import { TallyNode } from './nodes/tally-node'
import { STEP, type Place } from './scheduling/effort'
import { Scheduler, Turn } from './scheduling/scheduler'

/** The price of building a node. A failed tick builds them all again. */
const NODE = 16 * STEP

/** The Rete for one program over one session's facts. */
export class Network {
  readonly scheduler: Scheduler
  /** By attribute index. `null` where no rule reads it. */
  private readonly alphas: (AlphaNetwork | null)[]
  private readonly indexes = new Map<string, AlphaIndex>()

  constructor(
    readonly layout: Layout,
    private readonly relations: readonly Relation[],
    private readonly listenerFor: (plan: RulePlan) => MatchListener,
  ) {
    const { sites, strata, program } = layout
    const { recursive, ofAttribute } = program.strata
    const scheduler = (this.scheduler = new Scheduler(sites.length + strata.size))
    this.alphas = relations.map(() => null)
    for (const relation of relations) relation.forgetDerived()
    for (const place of strata.values()) {
      const cyclic = recursive.has(place.stratum) ? ofAttribute : null
      const turn = new Turn(scheduler, place)
      scheduler.tasks[place.order] = new Stratum(turn, cyclic, relations, this.alphas)
    }
    for (const site of sites) scheduler.tasks[site.order] = this.build(site)
    scheduler.record(NODE * sites.length)
  }

  /** Sends a base fact in. Its matches are complete after the scheduler has settled. */
  add(wme: Wme): void {
    this.alphas[wme.attribute.index]?.add(wme)
  }

  /** States a fact of a derived attribute outright. */
  give(attribute: Attribute, row: Row): void {
    const stratum = this.stratumOf(attribute)
    const wme = this.relation(attribute).findOrCreate(row, stratum.turn)
    wme.given = true
    stratum.review(wme)
  }

  nodeAt({ order }: Place): Node {
    return this.scheduler.tasks[order] as Node
  }

  /** The node that has a rule's matches, if the rule is one of this network's. */
  terminal(plan: RulePlan): DeriveNode | ProductionNode | undefined {
    const site = this.layout.ends.get(plan)
    return site && (this.nodeAt(site) as DeriveNode | ProductionNode)
  }

  private relation({ index }: Attribute): Relation {
    return this.relations[index] as Relation
  }

  private stratumOf(attribute: Attribute): Stratum {
    const { layout, scheduler } = this
    return scheduler.tasks[layout.strata.get(layout.stratumOf(attribute))?.order ?? -1] as Stratum
  }

  private build(site: Site): Node {
    const { part } = site
    if (part.kind === 'root') return new RootNode(new Turn(this.scheduler, site))
    if (part.kind === 'source') {
      const turn = new Turn(this.scheduler, site)
      return new SourceNode(
        turn,
        this.alphaFor(part.alpha, turn),
        this.relation(part.alpha.attribute),
      )
    }
    const parent = this.nodeAt(site.parent as Site) as Producer
    if (part.kind === 'join') {
      // A join links itself to its parent, once a fact could match.
      const memory = new BetaMemory(this.scheduler, site, site.guard)
      return new JoinNode(memory, parent, part.join, this.indexFor(part.join, memory))
    }
    if (part.kind === 'union') {
      const memory = new BetaMemory<'speaker'>(this.scheduler, site, site.guard)
      for (const end of part.ends) (this.nodeAt(end) as BranchEndNode).target = memory
      return new OrNode(memory, part.or.merges)
    }
    switch (part.kind) {
      case 'tally': {
        const memory = this.inputFrom<number>(parent, site)
        return new TallyNode(memory, part.mode, part.join, this.indexFor(part.join, memory))
      }
      case 'compute':
        return new ComputeNode(this.inputFrom(parent, site), part.call)
      case 'branch':
        return new BranchEndNode(this.inputFrom(parent, site), part.branch)
      case 'group':
      case 'or':
        return new GroupOpenNode(this.inputFrom(parent, site))
      case 'close': {
        const open = this.nodeAt(part.open) as GroupOpenNode
        return new GroupCloseNode(this.inputFrom(parent, site), open, part.group)
      }
      case 'end': {
        const { plan } = part
        if (plan.head === null)
          return new ProductionNode(this.inputFrom(parent, site), this.listenerFor(plan))
        const relation = this.relation(plan.head.attribute)
        const stratum = this.stratumOf(plan.head.attribute)
        return new DeriveNode(this.inputFrom(parent, site), plan, relation, stratum)
      }
    }
  }

  private inputFrom<State>(parent: Producer, site: Site): BetaMemory<State> {
    const memory = new BetaMemory<State>(this.scheduler, site, site.guard)
    parent.outputs = parent.outputs.concat(memory)
    return memory
  }

  private alphaFor(plan: AlphaPlan, payer: Turn): AlphaMemory {
    return (this.alphas[plan.attribute.index] ??= new AlphaNetwork()).memory(plan, payer)
  }

  /** The first node to need an index pays for it. */
  private indexFor(plan: JoinPlan, payer: Turn): AlphaIndex {
    let index = this.indexes.get(plan.index.key)
    if (index === undefined) {
      index = new AlphaIndex(plan, this.relation(plan.alpha.attribute), payer)
      this.indexes.set(plan.index.key, index)
      const alpha = this.alphaFor(plan.alpha, payer)
      alpha.indexes = alpha.indexes.concat(index)
    }
    return index
  }
}
