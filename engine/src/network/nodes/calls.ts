import type { Call, Operand } from '../../compile/plan'
import { RuleFailedError } from '../../language/errors'
import { frozenCopy, show, type Json } from '../../language/values'
import type { Evaluate } from '../memory/beta-memory'
import type { Token } from '../memory/elements'
import { ancestor } from '../memory/operands'
import { GLANCE, heft, type Payer } from '../scheduling/effort'

function argument(before: Token | null, row: readonly Json[], operand: Operand): Json {
  const { up, column } = operand
  if (up < 0) return operand.constant
  return (up === 0 ? row : ancestor(before as Token, up - 1).row)[column] as Json
}

const isOperand = (arg: Operand | Call): arg is Operand => !('args' in arg)

/** A call whose result must be something that a fact could hold. */
export function compileFunction(call: Call, rules: readonly string[]): Evaluate<Json> {
  const evaluate = compileCall(call, rules)
  return (before, row, payer) => {
    const returned = evaluate(before, row, payer)
    const value = frozenCopy(returned)
    if (value !== undefined) return value
    const values = argumentsOf(call, rules).map((read) => read(before, row, payer))
    const problem = `"${call.name}" returned ${show(returned)}, which a fact cannot hold.`
    throw new RuleFailedError(rules[0] ?? '', { [call.name]: values }, problem)
  }
}

const argumentsOf = ({ args }: Call, rules: readonly string[]): Evaluate<Json>[] =>
  args.map((arg) =>
    isOperand(arg)
      ? (before, row): Json => argument(before, row, arg)
      : compileFunction(arg, rules),
  )

function compileCall(call: Call, rules: readonly string[]): Evaluate {
  const { name, callable } = call
  const args = call.args.filter(isOperand)
  const [first, second, third, fourth] = args
  const readers = argumentsOf(call, rules)
  const all = (before: Token | null, row: readonly Json[], payer: Payer): Json[] =>
    readers.map((read) => read(before, row, payer))
  const price = args.reduce((units, { up }) => units + Math.max(0, up), GLANCE)
  const failure = (values: Json[], cause: unknown): RuleFailedError =>
    new RuleFailedError(rules[0] ?? '', { [name]: values }, cause)

  if (first === undefined || args.length > 4 || args.length < readers.length) {
    return (before, row, payer) => {
      const values = all(before, row, payer)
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
      throw failure(all(before, row, payer), cause)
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
