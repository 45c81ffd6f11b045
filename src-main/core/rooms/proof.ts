import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Platform } from '../platform'

export const mintKey = (platform: Platform): string => bytesToHex(platform.randomBytes(16))

export interface Nonces {
  readonly guest: string
  readonly host: string
}

/** Shows that a seat knows the secret without giving it away, and is good for one meeting only. */
export const proofOf = (seat: 'host' | 'guest', secret: string, { guest, host }: Nonces): string =>
  bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(`${seat} ${guest} ${host}`)))
