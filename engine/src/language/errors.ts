import type { JsonRecord } from './values'

/** A rule or a schema was refused. `place` is a path into the rule, such as `when[2].args[0]`. */
export class RuleError extends Error {
  override readonly name = 'RuleError'
  constructor(
    readonly rule: string,
    readonly place: string,
    readonly problem: string,
  ) {
    super(`Rule "${rule}"${place && `, at ${place}`}: ${problem}`)
  }
}

/** A fact, or the schema itself, does not fit. */
export class SchemaError extends Error {
  override readonly name = 'SchemaError'
}

/** A call that the session cannot take in its present state. */
export class SessionError extends Error {
  override readonly name = 'SessionError'
}

/** A handler, predicate or function threw; `cause` is what it threw. */
export class RuleFailedError extends Error {
  override readonly name = 'RuleFailedError'
  constructor(
    readonly rule: string,
    readonly bindings: JsonRecord,
    cause: unknown,
  ) {
    const reason = cause instanceof Error ? cause.message : String(cause)
    super(`Rule "${rule}" failed: ${reason}`, { cause })
  }
}

export class RecursionLimitExceededError extends Error {
  override readonly name = 'RecursionLimitExceededError'
  constructor(
    limit: number,
    readonly rules: readonly string[],
  ) {
    super(
      `A chain of firings is more than ${limit} deep: ${rules.join(' → ')}. ` +
        'Make a condition quiet, or raise recursionLimit.',
    )
  }
}

export class WorkLimitExceededError extends Error {
  override readonly name = 'WorkLimitExceededError'
  constructor(
    limit: number,
    readonly rule: string,
  ) {
    super(
      `Rule "${rule}" took one tick past ${limit} steps of matching. ` +
        'Look for conditions that share no variable, or a derivation with no end.',
    )
  }
}
