import type { Operand, RulePlan } from '../../compile/plan'
import type { Bindings } from '../../language/rule'
import { equal, mix, type Json } from '../../language/values'
import { heft } from '../scheduling/effort'
import type { Token } from './elements'

export function ancestor(token: Token, generations: number): Token {
  let found = token
  for (let i = generations; i > 0; i--) found = found.up as Token
  return found
}

export function read(token: Token, operand: Operand): Json {
  const { up } = operand
  return up < 0 ? operand.constant : (ancestor(token, up).row[operand.column] as Json)
}

/** Reads a value that is about to be hashed, compared or copied, and pays for that. */
export function use(token: Token, operand: Operand): Json {
  const value = read(token, operand)
  token.memory.spend(heft(value) + operand.up)
  return value
}

/** For operands that are no constants. Variables are bound in order, so one walk up finds most. */
export function readAll(token: Token, operands: readonly Operand[]): Json[] {
  const values = new Array<Json>(operands.length)
  let holder = token
  let height = 0
  for (let i = operands.length - 1; i >= 0; i--) {
    const { up, column } = operands[i] as Operand
    holder = up < height ? ancestor(token, up) : ancestor(holder, up - height)
    height = up
    values[i] = holder.row[column] as Json
  }
  return values
}

export function hashOf(token: Token, operands: readonly Operand[]): number {
  let hash = 0
  let units = 0
  for (let i = 0; i < operands.length; i++) {
    const operand = operands[i] as Operand
    const value = read(token, operand)
    units += heft(value) + operand.up
    hash = mix(hash, value)
  }
  token.memory.spend(units)
  return hash
}

export function agree(a: Token, b: Token, operands: readonly Operand[]): boolean {
  for (let i = 0; i < operands.length; i++) {
    const operand = operands[i] as Operand
    if (!equal(use(a, operand), read(b, operand))) return false
  }
  return true
}

export function toBindings(variables: readonly string[], values: readonly Json[]): Bindings {
  const bindings: Record<string, Json> = {}
  for (let i = 0; i < variables.length; i++) bindings[variables[i] as string] = values[i] as Json
  return bindings
}

export function bindingsOf(match: Token, { variables, operands }: RulePlan): Bindings {
  const bindings: Record<string, Json> = {}
  for (let i = 0; i < variables.length; i++)
    bindings[variables[i] as string] = read(match, operands[i] as Operand)
  return bindings
}
