import { Immer } from 'immer'
import { mix, type Id, type Json } from '../values'
import type { Change } from './events'

type Stored = readonly [attribute: number, id: Id, value: Json]
type Page = Record<string, Stored>

/** All base facts, spread over pages so that a snapshot shares most of the one before. */
export type Snapshot = Readonly<Record<number, Readonly<Page>>>

export const EMPTY_SNAPSHOT: Snapshot = {}

const PAGES = 256

// Values are frozen on entry, so freezing them again would only cost time.
const immer = new Immer({ autoFreeze: false })

export function advance(snapshot: Snapshot, changes: Iterable<Change>): Snapshot {
  return immer.produce<unknown, Record<number, Page>>(snapshot, (pages) => {
    for (const { attribute, id, after } of changes) {
      const page = (pages[mix(0, id) % PAGES] ??= {})
      const key = `${attribute.index} ${typeof id} ${id}`
      if (after === undefined) Reflect.deleteProperty(page, key)
      else page[key] = Object.freeze([attribute.index, id, after] as const)
    }
  }) as Snapshot
}

/** The writes that turn one snapshot into another. Shared pages are skipped unread. */
export function* difference(
  from: Snapshot,
  to: Snapshot,
): Generator<readonly [attribute: number, id: Id, value: Json | undefined]> {
  for (let number = 0; number < PAGES; number++) {
    const [before = {}, after = {}] = [from[number], to[number]]
    if (before === after) continue
    for (const [key, [attribute, id]] of Object.entries(before)) {
      if (!(key in after)) yield [attribute, id, undefined]
    }
    for (const [key, stored] of Object.entries(after)) if (before[key] !== stored) yield stored
  }
}
