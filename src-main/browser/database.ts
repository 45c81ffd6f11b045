import { openDB, type DBSchema, type IDBPDatabase } from 'idb'

export interface Stores extends DBSchema {
  texts: { key: string; value: string }
  /** Apart from the texts, so that listing games reads none of them. */
  stamps: { key: string; value: string }
  /** By the key of a game: the tab that owns it. */
  owners: { key: string; value: string }
}

export type Database = IDBPDatabase<Stores>

export const STORES = ['texts', 'stamps', 'owners'] as const

let opened: Promise<Database> | null = null

/** Rejects where a browser blocks storage. */
export async function database(): Promise<Database> {
  const forget = (): null => (opened = null)
  opened ??= openDB<Stores>('paratype', 1, {
    upgrade: (db) => STORES.forEach((name) => db.createObjectStore(name)),
    // Safari drops the connection of a page that has been out of sight.
    terminated: forget,
  })
  return opened.catch((error: unknown) => {
    forget()
    throw error
  })
}

export const randomName = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-')
