import type { Call, Operand } from '../../compile/plan'
import { RuleFailedError } from '../../language/errors'
import { frozenCopy, show, type Json } from '../../language/values'
import type { Evaluate } from '../memory/beta-memory'
import type { Token } from '../memory/elements'
import { ancestor } from '../memory/operands'
import { GLANCE, heft, type Payer } from '../scheduling/effort'

/** An operand, or a nested call that is ready to run. */
interface Argument extends Operand {
  readonly nested: Evaluate<Json> | null
}

function valueOf(argument: Argument, up: Token | null, row: readonly Json[], payer: Payer): Json {
  if (argument.up < 0)
    return argument.nested === null ? argument.constant : argument.nested(up, row, payer)
  const holder = argument.up === 0 ? row : ancestor(up as Token, argument.up - 1).row
  return holder[argument.column] as Json
}

const argumentsOf = ({ args }: Call, rules: readonly string[]): Argument[] =>
  args.map((arg) =>
    'args' in arg
      ? { up: -1, column: 0, constant: null, nested: compileFunction(arg, rules) }
      : { up: arg.up, column: arg.column, constant: arg.constant, nested: null },
  )

/** A call whose result must be something that a fact could hold. */
export function compileFunction(call: Call, rules: readonly string[]): Evaluate<Json> {
  const args = argumentsOf(call, rules)
  const evaluate = compileCall(call, args, rules)
  return (up, row, payer) => {
    const returned = evaluate(up, row, payer)
    const value = frozenCopy(returned)
    if (value !== undefined) return value
    const problem = `"${call.name}" returned ${show(returned)}, which a fact cannot hold.`
    throw failure(call, rules, valuesOf(args, up, row, payer), problem)
  }
}

function valuesOf(args: Argument[], up: Token | null, row: readonly Json[], payer: Payer): Json[] {
  const values: Json[] = []
  for (const argument of args) values.push(valueOf(argument, up, row, payer))
  return values
}

const failure = ({ name }: Call, rules: readonly string[], values: Json[], cause: unknown): Error =>
  new RuleFailedError(rules[0] ?? '', { [name]: values }, cause)

function compileCall(call: Call, args: Argument[], rules: readonly string[]): Evaluate {
  const { callable } = call
  const [first, second, third, fourth] = args
  const price = args.reduce((units, { up }) => units + Math.max(0, up), GLANCE)

  if (first === undefined || args.length > 4) {
    return (up, row, payer) => {
      const values = valuesOf(args, up, row, payer)
      payer.spend(price + heft(values))
      try {
        return callable(...values)
      } catch (cause) {
        throw failure(call, rules, values, cause)
      }
    }
  }
  // Spreading a list of arguments costs more than most predicates do.
  return (up, row, payer) => {
    const a = valueOf(first, up, row, payer)
    const b = second === undefined ? null : valueOf(second, up, row, payer)
    const c = third === undefined ? null : valueOf(third, up, row, payer)
    const d = fourth === undefined ? null : valueOf(fourth, up, row, payer)
    payer.spend(price + heft(a) + heft(b) + (third === undefined ? 0 : heft(c) + heft(d)))
    try {
      if (second === undefined) return callable(a)
      if (third === undefined) return callable(a, b)
      return fourth === undefined ? callable(a, b, c) : callable(a, b, c, d)
    } catch (cause) {
      throw failure(call, rules, [a, b, c, d].slice(0, args.length), cause)
    }
  }
}

export function compileGuard(calls: readonly Call[], rules: readonly string[]): Evaluate | null {
  const tests = calls.map((call) => compileCall(call, argumentsOf(call, rules), rules))
  if (tests.length < 2) return tests[0] ?? null
  return (before, row, payer) => {
    for (const test of tests) if (!test(before, row, payer)) return false
    return true
  }
}
