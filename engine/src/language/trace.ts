import type { Fact } from './schema'

/**
 * A fact in the graph of supports, for walking many proofs: it builds no bindings, and one fact
 * always has the same trace. It is good until the session next changes.
 */
export interface Trace {
  readonly attr: string
  /** Inserted or given, so it needs no support. */
  readonly stated: boolean
  fact(): Fact
  /** In the order of `Session.supports`. */
  supports(): { readonly rule: string; readonly premises: Trace[] }[]
}
