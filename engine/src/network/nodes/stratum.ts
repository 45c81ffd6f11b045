import type { AlphaNetwork } from '../memory/alpha-network'
import { isDerived, type DerivedWme, type Token } from '../memory/elements'
import type { Relation } from '../memory/relation'
import { withdraw } from '../memory/removal'
import { GLANCE } from '../scheduling/effort'
import { Queue } from '../scheduling/queue'
import type { Task, Turn } from '../scheduling/scheduler'

/**
 * Truth maintenance for attributes that are derived together. It runs after the rules that derive
 * them, so a fact that loses one support and gains another in the same batch is never disturbed.
 */
export class Stratum implements Task {
  private readonly underReview = new Queue<DerivedWme>()
  private readonly outside = new Queue<DerivedWme>()
  private clock = 0

  constructor(
    readonly turn: Turn,
    /** These three are by attribute index. `strata` is `null` unless this one is recursive. */
    private readonly strata: readonly number[] | null,
    private readonly relations: readonly Relation[],
    private readonly alphas: readonly (AlphaNetwork | null)[],
  ) {}

  review(wme: DerivedWme): void {
    if (wme.underReview) return
    wme.underReview = true
    this.underReview.push(wme)
    this.turn.request()
  }

  /** Withdraws all that has no sound support, then admits all that still has any. */
  run(): void {
    const { underReview, outside } = this
    for (let wme = underReview.pop(); wme !== null; wme = underReview.pop()) {
      if (wme.stamp > 0) {
        if (wme.given || this.isFounded(wme)) {
          wme.underReview = false
          continue
        }
        wme.stamp = 0
        withdraw(wme)
      }
      if (this.strata !== null) outside.push(wme)
      else this.admitOrForget(wme)
    }
    for (let wme = outside.pop(); wme !== null; wme = outside.pop()) this.admitOrForget(wme)
  }

  private admitOrForget(wme: DerivedWme): void {
    const { index } = wme.attribute
    const { byContent, layer } = this.relations[index] as Relation
    wme.underReview = false
    if (wme.supports === null && !wme.given) {
      byContent.remove(wme)
    } else if (layer === null || layer.find(wme.row, this.turn) === null) {
      wme.stamp = ++this.clock
      this.alphas[index]?.add(wme)
    }
  }

  /** On a cycle, a support counts only if it rests on older facts: those cannot rest on this one. */
  private isFounded(wme: DerivedWme): boolean {
    if (this.strata === null) return wme.supports !== null
    for (let support = wme.supports; support !== null; support = support.next) {
      if (this.restsOnOlder(support, wme.stamp)) return true
    }
    return false
  }

  private restsOnOlder(support: Token, stamp: number): boolean {
    for (let token: Token | null = support; token !== null; token = token.parent) {
      this.turn.spend(GLANCE)
      const { wme } = token
      if (wme === null || wme.shared || !isDerived(wme) || wme.stamp < stamp) continue
      if (this.strata?.[wme.attribute.index] === this.turn.place.stratum) return false
    }
    return true
  }
}
