export { call, ruleBuilder, type RuleBuilder } from './builder'
export {
  RecursionLimitExceededError,
  RuleError,
  RuleFailedError,
  SchemaError,
  SessionError,
  WorkLimitExceededError,
} from './errors'
export type { LogEvent } from './history/events'
export type { HistoryOptions } from './history/history'
export type { NetworkNode } from './inspect/network-export'
export type { Trace } from './inspect/trace'
export type { Support, Why } from './inspect/why'
export type { WhyNot } from './inspect/why-not'
export { Layer, type GivenFact, type LayerOptions } from './layer'
export type { QueryChange } from './query-watch'
export type { Actions, Registry } from './registry'
export type { Bindings, Condition, Expression, Rule, TypedRule } from './rule'
export type { Fact, Schema, ValueOf, ValueType } from './schema'
export { Session, type SessionOptions } from './session'
export type { TickReport } from './subscriptions'
export type { Id, Json } from './values'
