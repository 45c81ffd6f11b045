import type { Call, Operand } from '../compile/plan'
import { GLANCE, heft, type Payer } from '../effort'
import { RuleFailedError } from '../errors'
import type { Json } from '../values'
import { ancestor, type Token } from './token'

/** Runs on a token's parts, so that one which fails a test is never built. */
export type Evaluate = (before: Token | null, row: readonly Json[], payer: Payer) => unknown

function argument(before: Token | null, row: readonly Json[], operand: Operand): Json {
  const { up, column } = operand
  if (up < 0) return operand.constant
  return (up === 0 ? row : ancestor(before as Token, up - 1).row)[column] as Json
}

export function compileCall({ name, callable, args }: Call, rules: readonly string[]): Evaluate {
  const [first, second, third, fourth] = args
  const all = (before: Token | null, row: readonly Json[]): Json[] =>
    args.map((operand) => argument(before, row, operand))
  const price = args.reduce((units, { up }) => units + Math.max(0, up), GLANCE)
  const failure = (values: Json[], cause: unknown): RuleFailedError =>
    new RuleFailedError(rules[0] ?? '', { [name]: values }, cause)

  if (first === undefined || args.length > 4) {
    return (before, row, payer) => {
      const values = all(before, row)
      payer.spend(price + heft(values))
      try {
        return callable(...values)
      } catch (cause) {
        throw failure(values, cause)
      }
    }
  }
  // Spreading a list of arguments costs more than most predicates do.
  return (before, row, payer) => {
    const a = argument(before, row, first)
    const b = second === undefined ? null : argument(before, row, second)
    const c = third === undefined ? null : argument(before, row, third)
    const d = fourth === undefined ? null : argument(before, row, fourth)
    payer.spend(price + heft(a) + heft(b) + (third === undefined ? 0 : heft(c) + heft(d)))
    try {
      if (second === undefined) return callable(a)
      if (third === undefined) return callable(a, b)
      return fourth === undefined ? callable(a, b, c) : callable(a, b, c, d)
    } catch (cause) {
      throw failure(all(before, row), cause)
    }
  }
}

export function compileGuard(calls: readonly Call[], rules: readonly string[]): Evaluate | null {
  const tests = calls.map((call) => compileCall(call, rules))
  if (tests.length < 2) return tests[0] ?? null
  return (before, row, payer) => {
    for (const test of tests) if (!test(before, row, payer)) return false
    return true
  }
}
