import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Program } from '../compile/program'
import { SchemaError } from '../language/errors'
import { admitRow, type Row } from '../language/row'
import { DERIVED_ID, ID_COLUMN, isId, type Attribute, type Fact } from '../language/schema'
import { canonical, equal, show, type Id, type Json } from '../language/values'
import type { Wme } from '../network/memory/elements'
import { compareWmes, valueOfWme } from '../network/memory/facts'
import { Relation } from '../network/memory/relation'

/** A fact as a caller names it. One of a derived attribute needs no id. */
export type FactDescription = Pick<Fact, 'attr' | 'value'> & { readonly id?: Id }

export function factRow(attribute: Attribute, id: Id, value: unknown): Row {
  const row = admitRow(attribute, id, value)
  if (row !== null) return row
  throw new SchemaError(`"${attribute.name}" holds ${show(attribute.type)}, not ${show(value)}.`)
}

/** A session's facts, over those of its layer. */
export class WorkingMemory {
  /** By attribute index. */
  readonly relations: readonly Relation[]
  readonly events: readonly Relation[]

  constructor(
    private readonly program: Program,
    layer: WorkingMemory | null,
  ) {
    this.relations = Array.from(
      program.vocabulary.attributes.values(),
      (attribute) => new Relation(attribute, layer?.sharedAs(attribute) ?? null),
    )
    this.events = this.relations.filter(({ attribute }) => attribute.isEvent)
  }

  relation(attr: string): Relation {
    return this.relations[this.program.attribute(attr).index] as Relation
  }

  /** As a layer: its facts of one of a session's attributes, if it has any. */
  private sharedAs({ name, signature }: Attribute): Relation | null {
    const ours = this.program.vocabulary.attributes.get(name)
    const relation = ours && this.relations[ours.index]
    if (!relation || relation.size() === 0) return null
    if (ours.signature === signature) return relation
    throw new SchemaError(`The layer gives "${name}" another type.`)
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

  get(id: Id, attr: string): Json | undefined {
    const wme = this.wmeOf(id, attr)
    return wme && valueOfWme(wme)
  }

  private wmeOf(id: Id, attr: string): Wme | undefined {
    const { byId, layer } = this.relation(attr)
    return byId.get(id) ?? layer?.byId.get(id)
  }

  hasEntity(id: Id): boolean {
    return this.relations.some(({ byId, layer }) => byId.has(id) || layer?.byId.has(id))
  }

  find({ id, attr, value }: FactDescription): Wme | null {
    const relation = this.relation(attr)
    const { attribute } = relation
    if (!attribute.derived) {
      const wme = id === undefined ? undefined : this.wmeOf(id, attr)
      return wme !== undefined && equal(valueOfWme(wme), value) ? wme : null
    }
    const row = factRow(attribute, DERIVED_ID, value)
    return relation.layer?.find(row) ?? relation.find(row)
  }

  /** The session's own base facts, in no order. */
  base(): Wme[] {
    return this.relations.flatMap(({ byId }) => [...byId.values()])
  }

  hash(): string {
    const facts = this.base()
      .sort(compareWmes)
      .map((wme) => [wme.attribute.name, wme.row[ID_COLUMN] as Id, valueOfWme(wme)])
    return bytesToHex(sha256(utf8ToBytes(canonical(facts))))
  }
}
