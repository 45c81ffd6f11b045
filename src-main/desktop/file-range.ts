import { open } from 'node:fs/promises'
import * as z from 'zod/mini'
import { MAX_CHUNK_BYTES } from '../core/api/files-view'
import { parsePayload } from '../core/api/schemas'

const rangeSchema = z.strictObject({
  offset: z.int().check(z.nonnegative()),
  length: z.int().check(z.positive(), z.maximum(MAX_CHUNK_BYTES)),
})

/** `range` comes from the page. */
export async function readRange(path: string | null, range: unknown): Promise<Uint8Array> {
  const { offset, length } = parsePayload(rangeSchema, range)
  if (path === null) throw new Error('No file has been opened.')
  const file = await open(path)
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, offset)
    return buffer.slice(0, bytesRead)
  } finally {
    await file.close()
  }
}
