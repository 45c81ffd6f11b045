// The prices behind the work limit. A unit is about the time that it takes to hash one character.
import { isList, type Json } from '../../language/values'

/** Making a partial match, or trying one against a fact. Limits are given in these. */
export const STEP = 64

/** Looking at one small thing: a number, a link of a chain, a node that is told of a fact. */
export const GLANCE = 4

/** What it takes to hash, compare or copy a value. */
export function heft(value: Json): number {
  if (typeof value === 'string') return GLANCE + value.length
  return typeof value === 'object' && value !== null ? heftOfParts(value) : GLANCE
}

function heftOfParts(value: Json & object): number {
  const parts = isList(value) ? value : Object.values(value)
  // Comparing a record sorts its fields, and may do so for each element of a list.
  let units = GLANCE + (isList(value) ? 0 : 2 * GLANCE * parts.length ** 2)
  for (let i = 0; i < parts.length; i++) units += heft(parts[i] as Json)
  return units
}

/** Whoever some work is done for. It throws once the budget is spent. */
export interface Payer {
  spend(units: number): void
}

/** A task's place in the running order, which is by stratum and then by age. */
export interface Place {
  readonly stratum: number
  order: number
  /** The rules that the work is done for. */
  readonly rules: string[]
}
