/** In every runtime, but in neither TypeScript library that this package may use. */
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string }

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

const strictUtf8 = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { fatal: true }).decode(bytes)

function decodeEightBit(bytes: Uint8Array): string {
  try {
    return strictUtf8(bytes)
  } catch {
    return new TextDecoder('latin1', { fatal: false })
      .decode(bytes)
      .replace(/^ï»¿/, '')
      .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_EXTRAS.charAt(control.charCodeAt(0) - 0x80))
  }
}

/** The text of a file in UTF-8 or UTF-16, with or without a byte-order mark, or else in Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes)
  return order ? new TextDecoder(order, { fatal: false }).decode(bytes) : decodeEightBit(bytes)
}

export function concatenate(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0))
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0)
  return whole
}

const isLineEnd = (byte: number): boolean => byte === 0x0a || byte === 0x0d

/** Files get joined, so one may be UTF-8 in some lines and Latin-1 in others. */
function decodeByLine(bytes: Uint8Array): string {
  try {
    return strictUtf8(bytes)
  } catch {
    const lines: string[] = []
    for (let start = 0, at = 0; at < bytes.length; at++) {
      if (!isLineEnd(bytes[at] as number) && at + 1 < bytes.length) continue
      lines.push(decodeEightBit(bytes.subarray(start, at + 1)))
      start = at + 1
    }
    return lines.join('')
  }
}

/** `decodeText` for a file that arrives in pieces, split at every kind of line end. */
export class LineDecoder {
  private utf16: InstanceType<typeof TextDecoder> | null | undefined
  private bytes: Uint8Array[] = []
  private text = ''

  /** The length of the line that has not ended yet. */
  get unfinished(): number {
    return this.bytes.reduce((length, part) => length + part.length, this.text.length)
  }

  push(bytes: Uint8Array): string[] {
    if (this.utf16 === undefined) {
      const order = utf16Order(bytes)
      this.utf16 = order && new TextDecoder(order, { fatal: false })
    }
    if (this.utf16) return this.split(this.utf16.decode(bytes, { stream: true }))
    const whole = bytes.findLastIndex(isLineEnd) + 1
    const complete =
      whole > 0 ? concatenate([...this.bytes.splice(0), bytes.subarray(0, whole)]) : null
    this.bytes.push(bytes.slice(whole))
    return complete ? this.split(decodeByLine(complete)) : []
  }

  end(): string[] {
    return this.split(`${this.utf16?.decode() ?? decodeByLine(concatenate(this.bytes))}\n`)
  }

  private split(text: string): string[] {
    // A CR at the very end waits, since its LF may come with the next piece.
    const lines = (this.text + text).split(/\r?\n|\r(?!$)|[\u0085\u2028\u2029\f]/)
    this.text = lines.pop() ?? ''
    return lines
  }
}
