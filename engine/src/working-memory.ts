import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Program } from './compile/program'
import { SchemaError } from './errors'
import { Relation } from './network/relation'
import { compareWmes, type Wme } from './network/wme'
import { DERIVED_ID, ID_COLUMN, isId, rowOf, type Attribute, type Fact } from './schema'
import { canonical, equal, show, type Id, type Json } from './values'

/** A fact as a caller names it. One of a derived attribute needs no id. */
export type FactDescription = Pick<Fact, 'attr' | 'value'> & { readonly id?: Id }

export function admitValue(attribute: Attribute, value: unknown): Json {
  const admitted = attribute.admit(value)
  if (admitted !== undefined) return admitted
  throw new SchemaError(`"${attribute.name}" holds ${show(attribute.type)}, not ${show(value)}.`)
}

/** A session's facts, over those of its layer. */
export class WorkingMemory {
  /** By attribute index. */
  readonly relations: readonly Relation[]
  private readonly byName: ReadonlyMap<string, Relation>

  constructor(
    private readonly program: Program,
    layer: WorkingMemory | null,
  ) {
    this.relations = [...program.vocabulary.attributes.values()].map((attribute) => {
      const shared = layer?.byName.get(attribute.name)
      if (shared === undefined || shared.size() === 0) return new Relation(attribute, null)
      const [ours, theirs] = [attribute, shared.attribute].map((a) =>
        JSON.stringify([a.derived, a.type]),
      )
      if (ours !== theirs)
        throw new SchemaError(`The layer gives "${attribute.name}" another type.`)
      return new Relation(attribute, shared)
    })
    this.byName = new Map(this.relations.map((relation) => [relation.attribute.name, relation]))
  }

  relation(attr: string): Relation {
    return this.byName.get(attr) ?? (this.relations[this.program.attribute(attr).index] as Relation)
  }

  /** The relation that (id, attr) may be written to. */
  writable(id: Id, attr: string): Relation {
    const relation = this.relation(attr)
    if (relation.attribute.derived) {
      throw new SchemaError(`"${attr}" is derived: only rules add and remove its facts.`)
    }
    if (!isId(id)) throw new SchemaError(`An id is a string or an integer from 0, not ${show(id)}.`)
    if (relation.layer?.byId.has(id)) {
      throw new SchemaError(`"${attr}" of ${show(id)} is in the layer, which is read-only.`)
    }
    return relation
  }

  get(id: Id, attr: string): Wme | undefined {
    const { byId, layer } = this.relation(attr)
    return byId.get(id) ?? layer?.byId.get(id)
  }

  find({ id, attr, value }: FactDescription): Wme | null {
    const relation = this.relation(attr)
    const { attribute } = relation
    if (!attribute.derived) {
      const wme = id === undefined ? undefined : this.get(id, attr)
      return wme !== undefined && equal(wme.value(), value) ? wme : null
    }
    const row = rowOf(attribute, DERIVED_ID, admitValue(attribute, value))
    return relation.layer?.find(row) ?? relation.find(row)
  }

  /** The session's own base facts, in no order. */
  base(): Wme[] {
    return this.relations.flatMap(({ byId }) => [...byId.values()])
  }

  hash(): string {
    const facts = this.base()
      .sort(compareWmes)
      .map((wme) => [wme.attribute.name, wme.row[ID_COLUMN] as Id, wme.value()])
    return bytesToHex(sha256(utf8ToBytes(canonical(facts))))
  }
}
