import { VALUE_COLUMN } from '../language/schema'
import { equal, includes, type Json } from '../language/values'
import type { Wme } from '../network/memory/elements'
import { valueOfWme } from '../network/memory/facts'
import type { Relation } from '../network/memory/relation'
import { STEP, type Payer } from '../network/scheduling/effort'

export interface ColumnTest {
  readonly column: number
  readonly kind: 'equal' | 'in' | 'has'
  readonly known: Json
}

type Indexes = WeakMap<Relation, Map<number, Map<Json, Wme[]>>>

export const cell = (wme: Wme, column: number): Json =>
  column === VALUE_COLUMN ? valueOfWme(wme) : (wme.row[column] as Json)

export function passes(wme: Wme, { column, kind, known }: ColumnTest): boolean {
  const value = cell(wme, column)
  if (kind === 'equal') return equal(value, known)
  return kind === 'in' ? includes(known, value) : includes(value, known)
}

/** A layer never changes, so its indexes serve every question. */
const layerIndexes: Indexes = new WeakMap()

function indexOn(
  indexes: Indexes,
  relation: Relation,
  column: number,
  payer: Payer,
): Map<Json, Wme[]> {
  const byColumn = indexes.get(relation) ?? new Map<number, Map<Json, Wme[]>>()
  indexes.set(relation, byColumn)
  let index = byColumn.get(column)
  if (index === undefined) {
    payer.spend(STEP * relation.ownSize())
    byColumn.set(column, (index = new Map()))
    for (const wme of relation.own()) {
      const alike = index.get(cell(wme, column))
      if (alike) alike.push(wme)
      else index.set(cell(wme, column), [wme])
    }
  }
  return index
}

/** Narrows facts down for one question, during which they do not change. */
export class FactFinder {
  private readonly indexes: Indexes = new WeakMap()

  constructor(private readonly payer: Payer) {}

  /** At least the facts that pass the tests. */
  candidates(relation: Relation, tests: readonly ColumnTest[]): Wme[] {
    const keys = tests.filter(({ kind, known }) => kind === 'equal' && typeof known !== 'object')
    return [relation.layer ?? [], relation].flat().flatMap((part) => {
      const indexes = part.frozen ? layerIndexes : this.indexes
      const found = keys.map(
        ({ column, known }) => indexOn(indexes, part, column, this.payer).get(known) ?? [],
      )
      return found.sort((a, b) => a.length - b.length)[0] ?? part.own()
    })
  }
}
