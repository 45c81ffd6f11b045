/** No 0 or O, and no 1, I or L. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ'
const LENGTH = 6

export const ROOM_CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`)

/** `randomBytes` must be a secure source. */
export function mintRoomCode(randomBytes: (count: number) => Uint8Array): string {
  // Bytes past the last whole multiple are dropped, or the first letters would come up more often.
  const fair = 256 - (256 % ALPHABET.length)
  let code = ''
  while (code.length < LENGTH) {
    for (const byte of randomBytes(LENGTH))
      if (byte < fair) code += ALPHABET.charAt(byte % ALPHABET.length)
  }
  return code.slice(0, LENGTH)
}

/** A code as someone may type it: in any case, with spaces or dashes. `null` if it is not one. */
export function parseRoomCode(typed: string): string | null {
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase()
  return ROOM_CODE.test(code) ? code : null
}
