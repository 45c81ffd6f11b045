import { statSync } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { errorMessage } from '../core/error-message'
import type { TextStorage } from '../core/platform'
import { moveFile, writeWhole } from './whole-file'

export function createDiskStorage(root: string): TextStorage {
  const locate = (key: string): string => join(root, key)
  return {
    locate,
    async read(key) {
      const bytes = await unlessMissing(readFile(locate(key)))
      return bytes && decodeText(bytes)
    },
    async write(key, text) {
      try {
        await writeWhole(locate(key), text)
      } catch (cause) {
        throw new Error(describeWriteFailure(cause, dirname(locate(key))), { cause })
      }
    },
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
    remove: (key) => rm(locate(key), { force: true }),
    rename: (key, newKey) => moveFile(locate(key), locate(newKey)),
  }
}

/** Node's own message names a temporary file, which means nothing to a player. */
function describeWriteFailure(failure: unknown, folder: string): string {
  if (hasCode(failure, 'ENOSPC') || hasCode(failure, 'EDQUOT')) return 'the disk is full'
  const { errno = 0 } = failure as NodeJS.ErrnoException
  const cause = getSystemErrorMap().get(errno)?.[1] ?? errorMessage(failure)
  return `${folder} cannot be written to (${cause})`
}

/** Editors on Windows add a byte-order mark, or save as UTF-16. */
function decodeText(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2)
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new Error(`it is damaged (not valid ${encoding.toUpperCase()} text)`, { cause })
  }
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
