export { call, ruleBuilder, type RuleBuilder } from './language/builder'
export {
  RecursionLimitExceededError,
  RuleError,
  RuleFailedError,
  SchemaError,
  SessionError,
  WorkLimitExceededError,
} from './language/errors'
export type { LogEvent } from './history/events'
export type { HistoryOptions } from './history/history'
export type { NetworkNode } from './inspect/network-export'
export type { Support, Why } from './inspect/why'
export type { WhyNot } from './inspect/why-not'
export { Layer, type GivenFact, type LayerOptions } from './matching/layer'
export type { QueryChange } from './matching/query-watch'
export type { Actions, Registry } from './language/registry'
export type { Bindings, Condition, Expression, Rule, TypedRule } from './language/rule'
export type { Fact, Schema, ValueOf, ValueType } from './language/schema'
export type { SessionOptions } from './session/assembly'
export { Session } from './session/session'
export type { TickReport } from './session/subscriptions'
export type { Trace } from './language/trace'
export type { Id, Json } from './language/values'
