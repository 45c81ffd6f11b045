import type { TextStorage } from '../core/platform'
import { stampOf } from '../core/stamp'

export const KEY_PREFIX = 'paratype/'

// `localStorage` is read on each call, because merely naming it throws where a browser blocks it.
export const pageStorage: TextStorage = {
  locate: (key) => `"${KEY_PREFIX}${key}" in this browser's local storage`,
  async read(key) {
    try {
      return localStorage.getItem(KEY_PREFIX + key)
    } catch {
      // Blocked storage holds nothing. The first write tells the player about it.
      return null
    }
  },
  async write(key, text) {
    try {
      localStorage.setItem(KEY_PREFIX + key, text)
    } catch (cause) {
      const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError'
      throw new Error(`this browser's storage is ${isFull ? 'full' : 'blocked'}`, { cause })
    }
  },
  async list(folder) {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(`${KEY_PREFIX}${folder}/`))
      .map((key) => key.slice(KEY_PREFIX.length))
  },
  async stamps(folder) {
    const stamps = new Map<string, string>()
    for (const key of await this.list(folder))
      stamps.set(key, stampOf((await this.read(key)) ?? ''))
    return stamps
  },
  async remove(key) {
    localStorage.removeItem(KEY_PREFIX + key)
  },
  async rename(key, newKey) {
    const text = await this.read(key)
    if (text === null) return
    await this.write(newKey, text)
    localStorage.removeItem(KEY_PREFIX + key)
  },
}
