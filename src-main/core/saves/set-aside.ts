import type { Platform } from '../platform'
import { mintGameId } from './game-id'

/** Moves stored bytes out of the way, unchanged, and returns the key that now holds them. */
export async function setAside(key: string, platform: Platform): Promise<string> {
  const newKey = `set-aside/${mintGameId(platform)}-${key.replaceAll('/', '-')}`
  await platform.storage.rename(key, newKey)
  return newKey
}
