import { ruleBuilder, type RuleBuilder, type Schema } from '@paratype/rete'
import { PACK_VERSION, type Example, type Pack } from '../vocabulary/pack'
import { registry } from '../vocabulary/registry'
import type { ChessSchema } from '../vocabulary/schema'
import { schema } from '../vocabulary/whole-schema'
import type { Colour } from '../vocabulary/types'

type Essentials = 'id' | 'name' | 'description' | 'category' | 'examples'

export const preset = (fields: Pick<Pack, Essentials> & Partial<Pack>): Pack => {
  const { id, name, description, category, needs = [], examples } = fields
  const { requires = [], incompatibleWith = [], schema = {}, facts = [], rules = [] } = fields
  return {
    version: PACK_VERSION,
    id,
    name,
    description,
    category,
    requires,
    incompatibleWith,
    schema,
    facts,
    rules,
    examples,
    variants: 'any',
    needs,
  }
}

interface With<Own extends Partial<Schema>> {
  facts: ChessSchema['facts'] & (Own extends { facts: infer Facts } ? Facts : unknown)
  derived: ChessSchema['derived'] & (Own extends { derived: infer Derived } ? Derived : unknown)
}

/** `rule(name)`, for a preset that has attributes of its own. */
export function ruleWith<const Own extends Partial<Schema>>(
  _own: Own,
): (name: string) => RuleBuilder<With<Own>, typeof registry, unknown> {
  return ruleBuilder(schema, registry) as never
}

/** `line` is the moves that lead up to it, and then the move itself. */
function ruling(legal: boolean): (name: string, fen: string | null, line: string) => Example {
  return (name, fen, line) => {
    const moves = line.split(' ')
    const move = moves.pop() ?? ''
    return { name, ...(fen && { fen }), ...(moves.length > 0 && { moves }), move, legal }
  }
}

export const legal = ruling(true)
export const illegal = ruling(false)

export const ends = (
  name: string,
  fen: string | null,
  line: string,
  winner: Colour | null,
  reason: string,
): Example => ({
  name,
  ...(fen && { fen }),
  moves: line.split(' '),
  result: { winner, reason },
})

export const goesOn = (name: string, fen: string | null, line: string): Example => ({
  name,
  ...(fen && { fen }),
  moves: line.split(' '),
  result: null,
})
