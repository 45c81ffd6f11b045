/** In every runtime, but in neither TypeScript library that this package may use. */
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string }

/** Bytes 0x80 to 0x9F in Windows-1252. Some versions of Node decode them as control characters. */
const WINDOWS_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ'

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  const [first, second] = bytes
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  // With no mark, Latin text in UTF-16 still has a zero in every other byte.
  const sample = bytes.subarray(0, 512)
  const zeros = (parity: number): number =>
    sample.filter((byte, i) => byte === 0 && i % 2 === parity).length
  if (zeros(1) > sample.length / 4) return 'utf-16le'
  return zeros(0) > sample.length / 4 ? 'utf-16be' : null
}

/** The text of a file in UTF-8 or UTF-16, with or without a byte-order mark, or else in Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes)
  if (order) return new TextDecoder(order, { fatal: false }).decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('latin1', { fatal: false })
      .decode(bytes)
      .replace(/^ï»¿/, '')
      .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_EXTRAS.charAt(control.charCodeAt(0) - 0x80))
  }
}
