import type { IDBPTransaction } from 'idb'
import type { TextStorage } from '../core/platform/platform'
import { StorageFull, TakenByAnotherTab } from '../core/platform/storage-errors'
import { database, randomName, STORES, type Database, type Stores } from './database'
import { migrate } from './migration'
import type { PageTabs } from './page-tabs'

type Change = IDBPTransaction<Stores, typeof STORES, 'readwrite'>

const inside = (folder: string): IDBKeyRange => IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`)

const put = (change: Change, key: string, text: string): Promise<unknown> =>
  Promise.all([
    change.objectStore('texts').put(text, key),
    change.objectStore('stamps').put(randomName(), key),
  ])

const erase = (change: Change, key: string): Promise<unknown> =>
  Promise.all(STORES.map((name) => change.objectStore(name).delete(key)))

function explained(cause: unknown): Error {
  if (cause instanceof TakenByAnotherTab) return cause
  return cause instanceof DOMException && cause.name === 'QuotaExceededError'
    ? new StorageFull("this browser's storage is full", { cause })
    : new Error("this browser's storage is blocked", { cause })
}

export function createPageStorage(tabs: PageTabs, onStuck: (problem: Error) => void): TextStorage {
  const moveIn = (): Promise<void> => migrate().catch((cause: unknown) => onStuck(explained(cause)))
  const ready = moveIn()

  /** Blocked storage holds nothing. The first write tells the player about it. */
  const readable = (): Promise<Database | null> => ready.then(database).catch(() => null)

  async function transact(edit: (change: Change) => Promise<unknown>): Promise<void> {
    try {
      const change = (await ready.then(database)).transaction(STORES, 'readwrite', {
        durability: 'strict',
      })
      // A request that fails with its transaction knows less of the cause than that does.
      const [edited, committed] = await Promise.allSettled([edit(change), change.done])
      for (const part of [committed, edited])
        if (part.status === 'rejected') throw change.error ?? part.reason
    } catch (cause) {
      throw explained(cause)
    }
    tabs.announceChange()
  }

  return {
    locate: (key) => `"${key}" in this browser's IndexedDB, in the database "paratype"`,
    read: async (key) => (await (await readable())?.get('texts', key)) ?? null,
    write: (key, text) =>
      transact(async (change) => {
        if (tabs.hasLost(key, await change.objectStore('owners').get(key)))
          throw new TakenByAnotherTab()
        await put(change, key, text)
      }),
    async list(folder) {
      // A tab of the old release may have written since.
      await ready.then(moveIn)
      return (await (await readable())?.getAllKeys('stamps', inside(folder))) ?? []
    },
    async stamps(folder) {
      await ready.then(moveIn)
      const store = (await readable())?.transaction('stamps').store
      const [keys = [], stamps = []] = await Promise.all([
        store?.getAllKeys(inside(folder)),
        store?.getAll(inside(folder)),
      ])
      return new Map(keys.map((key, i) => [key, stamps[i] ?? '']))
    },
    remove: (key) => transact((change) => erase(change, key)),
    rename: (key, newKey) =>
      transact(async (change) => {
        const text = await change.objectStore('texts').get(key)
        if (text !== undefined) await Promise.all([erase(change, key), put(change, newKey, text)])
      }),
  }
}
