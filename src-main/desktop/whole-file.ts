// Writes that are whole, or leave the old file. The text goes to a draft, which then takes its place.
import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { mkdir, open, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import stubborn from 'stubborn-fs'

/** How long to retry a rename that a virus scanner blocks, while the player waits. */
const RETRY_MS = 1000

/** Always the same, so that a draft which a crash has left goes with the next write. */
const draftOf = (file: string): string => `${file}.tmp`

/** Durable once it resolves. One file must not have two writes under way. */
export async function writeWhole(file: string, content: string | Uint8Array): Promise<void> {
  await makeFolder(dirname(file))
  try {
    const draft = await open(draftOf(file), 'w')
    // Unlike `write`, this throws on a disk that has room for only a part.
    await draft
      .writeFile(content)
      .then(() => draft.sync())
      .finally(() => draft.close())
    await moveFile(draftOf(file), file)
  } catch (error) {
    await rm(draftOf(file), { force: true }).catch(() => undefined)
    throw error
  }
}

export async function moveFile(from: string, to: string): Promise<void> {
  await makeFolder(dirname(to))
  await stubborn.retry.rename({ timeout: RETRY_MS, interval: 100 })(from, to)
  await syncFolder(dirname(to))
}

export const removeFile = (file: string): Promise<void> =>
  // `rm` retries only when it is recursive.
  rm(file, { force: true, recursive: true, maxRetries: 4, retryDelay: RETRY_MS / 10 })

/** For what is only a convenience, and must not wait for the disk. */
export function writeWholeUnsynced(file: string, text: string): void {
  try {
    writeFileSync(draftOf(file), text)
    renameSync(draftOf(file), file)
  } finally {
    rmSync(draftOf(file), { force: true })
  }
}

/**
 * Node's recursive `mkdir` reports a full or read-only disk as ENOENT, so a plain one is tried for
 * the true error.
 */
const makeFolder = (folder: string): Promise<unknown> =>
  mkdir(folder, { recursive: true }).catch(() => mkdir(folder))

/** A rename survives a power cut only once its folder is synced. */
async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, 'r')
    await handle.sync().finally(() => handle.close())
  } catch {
    // Windows and some network drives cannot sync a folder. The file itself is in place.
  }
}
