import type { Row } from '../language/row'
import { mix, type Id } from '../language/values'
import type { Fired } from '../network/memory/elements'
import type { Change } from './events'

/** A fact by its attribute's index. With no row, it is absent. */
type Stored = readonly [attribute: number, id: Id, row: Row | null, author: Fired | null]
type Page = ReadonlyMap<string, Stored>

/** All base facts, spread over pages so that a snapshot shares most of the one before. */
export type Snapshot = readonly Page[]

const PAGES = 256

export const EMPTY_SNAPSHOT: Snapshot = new Array<Page>(PAGES).fill(new Map())

export function advance(snapshot: Snapshot, changes: Iterable<Change>): Snapshot {
  const copies = new Map<number, Map<string, Stored>>()
  for (const { attribute, id, after, author } of changes) {
    const number = mix(0, id) % PAGES
    const page = copies.get(number) ?? new Map(snapshot[number])
    copies.set(number, page)
    const key = `${attribute.index} ${typeof id} ${id}`
    if (after === null) page.delete(key)
    else page.set(key, [attribute.index, id, after, author])
  }
  return snapshot.map((page, number) => copies.get(number) ?? page)
}

/** The writes that turn one snapshot into another. Shared pages are skipped unread. */
export function* difference(from: Snapshot, to: Snapshot): Generator<Stored> {
  for (const [number, before] of from.entries()) {
    const after = to[number] as Page
    if (before === after) continue
    for (const [key, [attribute, id]] of before) {
      if (!after.has(key)) yield [attribute, id, null, null]
    }
    for (const [key, stored] of after) if (before.get(key) !== stored) yield stored
  }
}
