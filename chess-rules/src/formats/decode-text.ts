import { detect } from 'chardet'

/** In every runtime, but in neither TypeScript library that this package may use. */
declare const TextDecoder: new (encoding: string) => {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string
}

const CONTEXT_BYTES = 128
const EXCERPT_BYTES = 32 * 1024
/** chardet is sure of UTF-8 only from the fourth accent on, and takes fewer for Latin-1. */
const REPEATS = 4

/** Where a file is not plain ASCII. chardet reads 2 MB a second, and the rest tells it nothing. */
function excerptOf(bytes: Uint8Array): Uint8Array {
  const kept: number[] = []
  for (let at = 0, next = 0; at < bytes.length && kept.length < EXCERPT_BYTES; at++) {
    if ((bytes[at] as number) < 0x80) continue
    kept.push(...bytes.subarray(Math.max(next, at - CONTEXT_BYTES), at + CONTEXT_BYTES))
    next = at + CONTEXT_BYTES
  }
  const excerpt = new Uint8Array(Math.min(EXCERPT_BYTES, REPEATS * kept.length))
  for (let at = 0; at < excerpt.length; at++) excerpt[at] = kept[at % kept.length] as number
  return excerpt
}

/** The text of any file, in the encoding that chardet finds. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(detect(excerptOf(bytes)) as string)
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}
