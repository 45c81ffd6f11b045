import type { Head, Operand, RulePlan } from '../../compile/plan'
import { RuleFailedError } from '../../language/errors'
import { blankRow, rowOf, type Row } from '../../language/row'
import { DERIVED_ID, FIRST_FIELD_COLUMN, ID_COLUMN, VALUE_COLUMN } from '../../language/schema'
import { show, type Json } from '../../language/values'
import type { BetaMemory } from '../memory/beta-memory'
import type { DerivedWme, Token } from '../memory/elements'
import { bindingsOf, use } from '../memory/operands'
import type { Relation } from '../memory/relation'
import type { Node } from './node'
import type { Stratum } from './stratum'

export function supportsOf(wme: DerivedWme): Token[] {
  const supports: Token[] = []
  for (let token = wme.supports; token !== null; token = token.next) supports.push(token)
  return supports
}

/** The end of a rule that derives: each match becomes a support of its fact. */
export class DeriveNode implements Node {
  private readonly head: Head

  constructor(
    readonly memory: BetaMemory<DerivedWme>,
    readonly plan: RulePlan,
    private readonly relation: Relation,
    private readonly stratum: Stratum,
  ) {
    this.head = plan.head as Head
    memory.whenRemoved((token): void => {
      const wme = token.state as DerivedWme
      const { next, previous } = token
      if (previous === null) wme.supports = next
      else previous.next = next
      if (next !== null) next.previous = previous
      token.next = token.previous = null
      stratum.review(wme)
    })
  }

  run(): void {
    const { memory } = this
    for (let token = memory.take(); token !== null; token = memory.take()) {
      const wme = this.relation.findOrCreate(this.rowFor(token), memory)
      const other = (token.next = wme.supports)
      if (other !== null) other.previous = token
      wme.supports = token
      token.state = wme
      if (wme.stamp === 0) this.stratum.review(wme)
    }
  }

  matches(): Token[] {
    const supports = this.relation.byContent.members().flatMap(supportsOf)
    return supports.filter((token) => token.memory === this.memory)
  }

  private rowFor(token: Token): Row {
    const { attribute, operands, whole } = this.head
    if (whole || attribute.fields === null) return rowOf(attribute, DERIVED_ID, this.part(token, 0))
    const row = blankRow(FIRST_FIELD_COLUMN + operands.length)
    row[ID_COLUMN] = DERIVED_ID
    row[VALUE_COLUMN] = null
    for (let i = 0; i < operands.length; i++) row[FIRST_FIELD_COLUMN + i] = this.part(token, i)
    return row
  }

  private part(token: Token, position: number): Json {
    const { attribute, operands, checks } = this.head
    const value = use(token, operands[position] as Operand)
    const check = checks[position]
    if (!check || check(value) !== undefined) return value
    const problem = `${show(value)} does not fit "${attribute.name}", which is ${show(attribute.type)}.`
    throw new RuleFailedError(this.plan.rule.name, bindingsOf(token, this.plan), problem)
  }
}
