import type { Platform } from '../platform/platform'
import { mintGameId } from './game-id'

export const SET_ASIDE_FOLDER = 'set-aside'

export const asideKeyFor = (key: string, platform: Platform): string =>
  `${SET_ASIDE_FOLDER}/${mintGameId(platform)}-${key.replaceAll('/', '-')}`

/** Moves stored bytes out of the way, unchanged, and returns the key that now holds them. */
export async function setAside(key: string, platform: Platform): Promise<string> {
  const newKey = asideKeyFor(key, platform)
  await platform.storage.rename(key, newKey)
  return newKey
}
