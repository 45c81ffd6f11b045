import type { Call, Operand } from '../compile/plan'
import { RuleFailedError } from '../errors'
import type { Json } from '../values'
import { ancestor, type Token } from './token'

/** Runs on a token's parts, so that one which fails a test is never built. */
export type Evaluate = (before: Token | null, row: readonly Json[]) => unknown

function argument(before: Token | null, row: readonly Json[], operand: Operand): Json {
  const { up, column } = operand
  if (up < 0) return operand.constant
  return (up === 0 ? row : ancestor(before as Token, up - 1).row)[column] as Json
}

export function compileCall({ name, callable, args }: Call, rules: readonly string[]): Evaluate {
  const [first, second, third, fourth] = args
  const all = (before: Token | null, row: readonly Json[]): Json[] =>
    args.map((operand) => argument(before, row, operand))
  return (before, row) => {
    try {
      // Spreading a list of arguments costs more than most predicates do.
      if (first === undefined || args.length > 4) return callable(...all(before, row))
      const a = argument(before, row, first)
      if (second === undefined) return callable(a)
      const b = argument(before, row, second)
      if (third === undefined) return callable(a, b)
      const c = argument(before, row, third)
      if (fourth === undefined) return callable(a, b, c)
      return callable(a, b, c, argument(before, row, fourth))
    } catch (cause) {
      throw new RuleFailedError(rules[0] ?? '', { [name]: all(before, row) }, cause)
    }
  }
}

export function compileGuard(calls: readonly Call[], rules: readonly string[]): Evaluate | null {
  const tests = calls.map((call) => compileCall(call, rules))
  if (tests.length < 2) return tests[0] ?? null
  return (before, row) => {
    for (const test of tests) if (!test(before, row)) return false
    return true
  }
}
