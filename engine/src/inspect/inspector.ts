import type { RulePlan } from '../compile/plan'
import { SessionError, WorkLimitExceededError } from '../language/errors'
import type { Bindings } from '../language/rule'
import type { Trace } from '../language/trace'
import { show } from '../language/values'
import type { LayerContent } from '../matching/layer'
import type { Matcher } from '../matching/matcher'
import type { FactDescription } from '../matching/working-memory'
import type { Wme } from '../network/memory/elements'
import { heft, STEP, type Payer } from '../network/scheduling/effort'
import { directSupports, type DirectSupport } from './supports'
import { traceOf } from './trace'
import { describeSupport, prove, type Support, type Why } from './why'
import { findFailure, type WhyNot } from './why-not'

/** Sorting and describing one support. */
const SUPPORT = 8 * STEP

function knownBindings({ rule, variables }: RulePlan, bindings: object = {}): Bindings {
  const entries = Object.entries(bindings).filter(([, value]) => value !== undefined)
  for (const [name] of entries) {
    if (variables.includes(name)) continue
    throw new SessionError(`"${rule.name}" binds ${variables.join(', ')}, and not ${show(name)}.`)
  }
  return Object.fromEntries(entries)
}

/** Answers questions about a matcher that has settled, and about the layer under it. */
export class Inspector {
  constructor(
    private readonly matcher: Matcher,
    private readonly layer: LayerContent | null,
    private readonly workLimit: number,
  ) {}

  matches(rule: string, filter?: object): Bindings[] {
    const plan = this.matcher.program.plan(rule)
    return this.matcher.results(plan, knownBindings(plan, filter))
  }

  why(fact: FactDescription): Why | null {
    const wme = this.matcher.memory.find(fact)
    return wme && prove(wme, (premise) => this.supportsOf(premise))
  }

  supports(fact: FactDescription): Support[] {
    const wme = this.matcher.memory.find(fact)
    return wme ? this.supportsOf(wme).map(describeSupport) : []
  }

  trace(fact: FactDescription): Trace | null {
    const { matcher, layer } = this
    const wme = matcher.memory.find(fact)
    return wme && traceOf(wme, matcher.network, layer?.network ?? null)
  }

  whyNot(rule: string, bindings?: object): WhyNot | null {
    const { matcher, layer } = this
    // A layer's rule has its own registry, and never saw the session's facts.
    const isLayers = layer !== null && !matcher.program.find(rule) && layer.program.find(rule)
    const { program, memory } = isLayers ? layer : matcher
    const plan = program.plan(rule)
    const given = knownBindings(plan, bindings)
    return findFailure(plan, given, memory, program.vocabulary, this.budgetFor(rule))
  }

  /** A question has a tick's budget to itself, and counts in the session's work. */
  private budgetFor(rule: string): Payer {
    const { workLimit, matcher } = this
    let left = workLimit === 0 ? Infinity : workLimit * STEP
    return {
      spend(units: number): void {
        matcher.network.scheduler.record(units)
        if ((left -= units) < 0) throw new WorkLimitExceededError(workLimit, rule)
      },
    }
  }

  private supportsOf(wme: Wme): DirectSupport[] {
    const { network } = wme.shared ? (this.layer as LayerContent) : this.matcher
    const supports = directSupports(network, wme)
    for (const { values, wmes } of supports)
      this.matcher.network.scheduler.record(SUPPORT + heft(values) + STEP * wmes.length)
    return supports
  }
}
