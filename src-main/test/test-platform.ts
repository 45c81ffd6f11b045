import { randomBytes } from 'node:crypto'
import type { Platform, TextStorage } from '../core/platform/platform'
import { stampOf } from '../core/platform/stamp'

export function after(ms: number, callback: () => void) {
  const timer = setTimeout(callback, ms).unref()
  return () => clearTimeout(timer)
}

/** A platform with no network and no log, unless a test brings its own. */
export function testPlatform(storage: TextStorage, overrides: Partial<Platform> = {}): Platform {
  const silent = () => {}
  return {
    version: '1.0.0',
    storage,
    log: { info: silent, warn: silent, error: silent },
    now: () => new Date(),
    monotonicMs: () => performance.now(),
    after,
    randomBytes,
    network: {
      dial() {
        throw new Error('Hot-seat play opens no connection.')
      },
      hostOnLan: null,
      discover: async () => [],
      presetRelay: null,
      fallbackRelay: 'ws://127.0.0.1:1',
    },
    ...overrides,
  }
}

export function memoryStorage(texts = new Map<string, string>()): TextStorage {
  return {
    read: async (key) => texts.get(key) ?? null,
    write: async (key, text) => void texts.set(key, text),
    list: async (folder) => [...texts.keys()].filter((key) => key.startsWith(`${folder}/`)),
    rename: async (key, newKey) => void (texts.set(newKey, texts.get(key)), texts.delete(key)),
    stamps: async (folder) =>
      new Map(
        [...texts]
          .filter(([key]) => key.startsWith(`${folder}/`))
          .map(([key, text]) => [key, stampOf(text)]),
      ),
    remove: async (key) => void texts.delete(key),
    locate: (key) => key,
  }
}
