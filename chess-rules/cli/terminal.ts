import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'

/** The command's input is at fault. */
export const EXIT_REFUSED = 1
/** The command itself is: an unknown flag, or a file that cannot be read. */
export const EXIT_USAGE = 2

export class UsageError extends Error {}

/** The command has already said what it refused. */
export class Refused extends Error {}

/** Each argument is one line. */
export interface Terminal {
  out(...lines: string[]): void
  error(...lines: string[]): void
}

/** Text from a file stays text: it cannot start a line, move the cursor or recolour the terminal. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\u2028\u2029]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** For text of our own making, such as help or indented JSON. */
export const linesOf = (text: string): string[] => text.trimEnd().split('\n')

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
}

/** A file, or standard input for `-`. */
export async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path)
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException
    throw new UsageError(`Cannot read ${path}: ${CAUSES[code] ?? message}.`, { cause })
  }
}

/** 0 if it is not known, as for a pipe. Reading then says what is wrong. */
export const sizeOf = (path: string): Promise<number> =>
  stat(path).then(
    ({ size }) => size,
    () => 0,
  )

/** Reading stops just past `limit`, so a huge file is refused at once. */
export async function readInput(path: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of chunksOf(path)) {
    chunks.push(chunk)
    if ((size += chunk.length) > limit) break
  }
  return Buffer.concat(chunks)
}

export const inputName = (path: string): string => (path === '-' ? 'standard input' : path)
