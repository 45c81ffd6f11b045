import type { AlphaPlan } from '../../compile/plan'
import { equal, type Json } from '../../language/values'
import { GLANCE, heft, type Payer } from '../scheduling/effort'
import type { Wme } from './elements'
import { valueOfWme } from './facts'

/** Whether a fact passes the tests that need no other fact. */
export function passes(plan: AlphaPlan, wme: Wme, payer: Payer | null): boolean {
  const { constants, repeats, readsWholeValue } = plan
  const { row } = wme
  payer?.spend(GLANCE)
  if (readsWholeValue) valueOfWme(wme)
  for (let i = 0; i < constants.length; i++) {
    const { column, value } = constants[i] as AlphaPlan['constants'][number]
    payer?.spend(heft(row[column] as Json))
    if (!equal(row[column] as Json, value)) return false
  }
  if (repeats.length === 0) return true
  for (const [a, b] of repeats) {
    payer?.spend(heft(row[a] as Json))
    if (!equal(row[a] as Json, row[b] as Json)) return false
  }
  return true
}
