import { stampOf } from '../core/platform/stamp'
import { database } from './database'

/** Where release 0.1.0 kept everything. */
const PREFIX = 'paratype/'

/** If both places have one of these, either may overwrite the other: no game or pack is lost. */
const REPLACEABLE = ['current-game.json', 'library-index.json', 'settings.json']

function oldKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))
  } catch {
    // Merely naming it throws where a browser blocks it, and then it holds nothing.
    return []
  }
}

/**
 * Moves what localStorage holds into the database, and removes it only once that is durable. A text
 * that differs from ours, as from an old tab that is still open, goes beside ours.
 */
export async function migrate(): Promise<void> {
  const old = oldKeys().map((key) => [key, localStorage.getItem(key) ?? ''] as const)
  if (old.length === 0) return
  const moving = (await database()).transaction(['texts', 'stamps'], 'readwrite', {
    durability: 'strict',
  })
  const [texts, stamps] = [moving.objectStore('texts'), moving.objectStore('stamps')]
  const copies = old.map(async ([oldKey, text]) => {
    const key = oldKey.slice(PREFIX.length)
    const isFree = ((await texts.get(key)) ?? text) === text || REPLACEABLE.includes(key)
    const place = isFree ? key : key.replace(/(\.json)?$/, '-old$1')
    await Promise.all([texts.put(text, place), stamps.put(stampOf(text), place)])
  })
  await Promise.all([...copies, moving.done])
  for (const [key, text] of old)
    if (localStorage.getItem(key) === text) localStorage.removeItem(key)
}
