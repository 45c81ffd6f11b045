import type { AlphaPlan, JoinPlan, RulePlan } from '../compile/plan'
import { STEP } from './scheduling/effort'
import { DERIVED_ID, rowOf, type Attribute } from '../language/schema'
import type { Json } from '../language/values'
import { AlphaIndex } from './memory/alpha-index'
import { AlphaNetwork, type AlphaMemory } from './memory/alpha-network'
import { BetaMemory } from './memory/beta-memory'
import { ComputeNode } from './nodes/compute-node'
import { DeriveNode } from './nodes/derive-node'
import { GroupCloseNode, GroupOpenNode } from './nodes/group-nodes'
import { JoinNode } from './nodes/join-node'
import type { Layout, Place, Site } from './layout'
import { RootNode, type Node, type Producer } from './nodes/node'
import { BranchEndNode, OrNode } from './nodes/or-nodes'
import { ProductionNode, type MatchListener } from './nodes/production-node'
import type { Relation } from './memory/relation'
import { Scheduler, Turn } from './scheduling/scheduler'
import { SourceNode } from './nodes/source-node'
import { Stratum } from './nodes/stratum'
import { TallyNode } from './nodes/tally-node'
import type { Wme } from './memory/wme'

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
      scheduler.tasks[place.rank] = new Stratum(turn, cyclic, relations, this.alphas)
    }
    for (const site of sites) scheduler.tasks[site.rank] = this.build(site)
    scheduler.record(NODE * sites.length)
  }

  /** Sends a base fact in. Its matches are complete after the scheduler has settled. */
  add(wme: Wme): void {
    this.alphas[wme.attribute.index]?.add(wme)
  }

  /** States a fact of a derived attribute outright. */
  give(attribute: Attribute, value: Json): void {
    const row = rowOf(attribute, DERIVED_ID, value)
    const stratum = this.stratumOf(attribute)
    const wme = this.relation(attribute).findOrCreate(row, stratum.turn)
    wme.given = true
    stratum.review(wme)
  }

  nodeAt({ rank }: Place): Node {
    return this.scheduler.tasks[rank] as Node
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
    return scheduler.tasks[layout.strata.get(layout.stratumOf(attribute))?.rank ?? -1] as Stratum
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
    const memory = new BetaMemory(this.scheduler, site)
    if (part.kind === 'union') {
      for (const end of part.ends) (this.nodeAt(end) as BranchEndNode).target = memory
      return new OrNode(memory, part.or.merges)
    }
    // A join links itself to its parent, once a fact could match.
    if (part.kind === 'join')
      return new JoinNode(memory, parent, part.join, this.indexFor(part.join, memory))
    parent.outputs = parent.outputs.concat(memory)
    switch (part.kind) {
      case 'tally':
        return new TallyNode(memory, part.mode, part.join, this.indexFor(part.join, memory))
      case 'compute':
        return new ComputeNode(memory, part.call)
      case 'branch':
        return new BranchEndNode(memory, part.branch)
      case 'group':
      case 'or':
        return new GroupOpenNode(memory)
      case 'close':
        return new GroupCloseNode(memory, this.nodeAt(part.open) as GroupOpenNode, part.group)
      case 'end': {
        const { plan } = part
        if (plan.head === null) return new ProductionNode(memory, this.listenerFor(plan))
        const { attribute } = plan.head
        return new DeriveNode(memory, plan, this.relation(attribute), this.stratumOf(attribute))
      }
    }
  }

  private alphaFor(plan: AlphaPlan, payer: Turn): AlphaMemory {
    return (this.alphas[plan.attribute.index] ??= new AlphaNetwork()).memory(plan, payer)
  }

  /** The first node to need an index pays for it. */
  private indexFor(plan: JoinPlan, payer: Turn): AlphaIndex {
    let index = this.indexes.get(plan.index.key)
    if (index === undefined) {
      index = new AlphaIndex(
        plan,
        this.relation(plan.alpha.attribute),
        this.scheduler.spareFacts,
        payer,
      )
      this.indexes.set(plan.index.key, index)
      const alpha = this.alphaFor(plan.alpha, payer)
      alpha.indexes = alpha.indexes.concat(index)
    }
    return index
  }
}
