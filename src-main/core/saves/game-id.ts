import type { Platform } from '../platform/platform'

/** Such as `20260314-091502-9f3a61c2`: sorts by age, and is a valid file name everywhere. */
export function mintGameId(platform: Pick<Platform, 'now' | 'randomBytes'>): string {
  const stamp = platform.now().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-')
  const suffix = Array.from(platform.randomBytes(4), (byte) => byte.toString(16).padStart(2, '0'))
  return `${stamp}-${suffix.join('')}`
}
