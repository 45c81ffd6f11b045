import type { Id } from '@paratype/rete'

/** The first of a list that may be long. */
export interface Listed<Item> {
  readonly items: readonly Item[]
  readonly total: number
}

/** The position after `ply` moves or, with `firing`, that move just before its firing of that index. */
export interface Moment {
  readonly ply: number
  readonly firing?: number | undefined
}

/** A derived fact, and when it held. */
export interface FactAddress extends Moment {
  readonly attr: string
  readonly value: unknown
}

export interface FactView {
  /** Only a base fact has one. */
  readonly id: Id | null
  readonly attr: string
  readonly text: string
  /** What to ask `support` for. A base fact needs no support, and has `null`. */
  readonly address: FactAddress | null
}

export interface FactGroup extends Listed<FactView> {
  readonly attr: string
}

/** `null` is absence. */
export interface ChangeView {
  readonly id: Id
  readonly attr: string
  readonly before: string | null
  readonly after: string | null
}

export interface FiringView {
  readonly rule: string
  /** The derived facts that led to it, premises first, each with the productions that derive it. */
  readonly causes: Listed<{ readonly fact: FactView; readonly rules: readonly string[] }>
}

export interface MoveReport {
  readonly changes: Listed<ChangeView>
  readonly firings: Listed<FiringView>
  readonly added: Listed<FactGroup>
  readonly removed: Listed<FactGroup>
}

export interface FactsReport {
  readonly base: Listed<FactView>
  readonly derived: Listed<FactGroup>
  /** What the rules derive once, whatever the position. */
  readonly fixed: Listed<FactGroup>
}

export interface MatchView {
  readonly rule: string
  readonly facts: Listed<FactView>
  /** The production's NOT conditions, with this match's values filled in. */
  readonly absent: readonly string[]
}

export interface SupportReport {
  readonly matches: Listed<MatchView>
  /** The pack that states the fact outright, if no production derives it. */
  readonly givenBy: string | null
  readonly giverName: string | null
}

export interface ProductionView {
  readonly name: string
  readonly description: string | null
  /** A line to a condition, indented where they nest. */
  readonly when: Listed<string>
  readonly then: string
  /** `null` if it ran once for the ruleset, and so is not in a game's network. */
  readonly matches: number | null
}

export interface NodeView {
  readonly id: number
  readonly parent: number | null
  readonly label: string
  /** The production that ends here. */
  readonly rule: string | null
  /** Every production that uses it, in the chosen scope or not. */
  readonly users: Listed<string>
  /**
   * The partial matches that reach it. At the end of a production, these are its matches. A first
   * pattern has no input, and so `null`.
   */
  readonly matches: number | null
  /** False while it is sent nothing, because no fact could match. */
  readonly linked: boolean
}

export interface NetworkReport {
  /** A pack's ID or a production's name. */
  readonly scope: string
  /** The productions in the network, by pack. */
  readonly packs: Listed<{
    readonly id: string
    readonly name: string
    readonly rules: Listed<string>
  }>
  /** Parents first. */
  readonly nodes: Listed<NodeView>
}

/** One step on a move's way to being legal. */
export interface StageView {
  readonly name: 'reach' | 'route or target' | 'candidate' | 'veto' | 'legal'
  /** A move may do without an early stage, as a drop does without a reach. */
  readonly state: 'passed' | 'not needed' | 'failed' | 'not reached'
  readonly facts: Listed<FactView>
}

/** Where a production that could have derived a missing fact stops. */
export interface StopView {
  readonly rule: string
  readonly isPacks: boolean
  /** The attribute that it derives, or `null` for a query. */
  readonly derives: string | null
  /** The condition's place among the production's, from 1, or `null` inside an alternative. */
  readonly place: number | null
  readonly conditions: number
  /** As it is written, and with the values that its variables have. */
  readonly written: string
  readonly filled: string
  readonly bindings: string
  /** What a NOT found, or the facts behind the arguments of a test. */
  readonly blockers: Listed<FactView>
  readonly sentence: string | null
}

export interface TriedMove {
  /** Such as "g1 to f3". */
  readonly label: string
  readonly stages: readonly StageView[]
  /** The packs' productions come first. */
  readonly stops: Listed<StopView>
}

export interface TrialReport {
  readonly legal: boolean
  /** What a player would be told. */
  readonly reasons: Listed<{ readonly rule: string; readonly text: string }>
  /** Each move that the text may mean, the one that gets furthest first. */
  readonly moves: Listed<TriedMove>
}
