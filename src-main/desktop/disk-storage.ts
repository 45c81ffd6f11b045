import { statSync } from 'node:fs'
import { readdir, readFile, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { decodeText } from '../core/platform/decode-text'
import { errorMessage } from '../core/platform/error-message'
import type { TextStorage } from '../core/platform/platform'
import { StorageFull } from '../core/platform/storage-errors'
import { moveFile, removeFile, writeWhole } from './whole-file'

/** Room for the index of 200,000 games, which is the largest file that we write. */
const MAX_FILE_BYTES = 128 * 1024 * 1024

export function createDiskStorage(root: string): TextStorage {
  const locate = (key: string): string => join(root, key)
  return {
    locate,
    async read(key) {
      const stats = await unlessMissing(stat(locate(key)))
      if (stats && stats.size > MAX_FILE_BYTES)
        throw new Error(`it is larger than the limit of ${MAX_FILE_BYTES / 1024 ** 2} MB`)
      const bytes = stats && (await unlessMissing(readFile(locate(key))))
      return bytes && decodeText(bytes)
    },
    write: (key, text) => writeWhole(locate(key), text).catch(explain(locate(key))),
    async list(folder) {
      const names = await unlessMissing(readdir(locate(folder)))
      return (names ?? []).map((name) => `${folder}/${name}`)
    },
    async stamps(folder) {
      const stamps = new Map<string, string>()
      for (const name of (await unlessMissing(readdir(locate(folder)))) ?? []) {
        // Thousands of these take a fraction of the time that they would through the thread pool.
        const stats = statSync(locate(`${folder}/${name}`), { throwIfNoEntry: false })
        if (stats) stamps.set(`${folder}/${name}`, `${stats.mtimeMs} ${stats.size} ${stats.ino}`)
      }
      return stamps
    },
    remove: (key) => removeFile(locate(key)).catch(explain(locate(key))),
    rename: (key, newKey) => moveFile(locate(key), locate(newKey)).catch(explain(locate(newKey))),
  }
}

/** Node's own message names a temporary file, which means nothing to a player. */
const explain =
  (file: string) =>
  (cause: unknown): never => {
    if (hasCode(cause, 'ENOSPC') || hasCode(cause, 'EDQUOT'))
      throw new StorageFull('the disk is full', { cause })
    const { errno = 0 } = cause as NodeJS.ErrnoException
    const problem = getSystemErrorMap().get(errno)?.[1] ?? errorMessage(cause)
    throw new Error(`${dirname(file)} cannot be written to (${problem})`, { cause })
  }

async function unlessMissing<T>(reading: Promise<T>): Promise<T | null> {
  try {
    return await reading
  } catch (error) {
    if (hasCode(error, 'ENOENT') || hasCode(error, 'ENOTDIR')) return null
    throw error
  }
}

function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === code
}
