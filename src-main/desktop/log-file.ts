import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pino, type Logger } from 'pino'

/** Logs to `paratype.log`, which becomes `paratype.old.log` when it reaches `maxBytes`. */
export function createFileLog(folder: string, maxBytes = 1_000_000): Logger {
  const file = join(folder, 'paratype.log')
  const write = (line: string): void => {
    try {
      const size = statSync(file, { throwIfNoEntry: false })?.size
      if (size === undefined) mkdirSync(folder, { recursive: true })
      else if (size + Buffer.byteLength(line) > maxBytes) {
        renameSync(file, join(folder, 'paratype.old.log'))
      }
      appendFileSync(file, line)
    } catch {
      // On a full disk the line is dropped: there is nowhere to report it, and play goes on.
    }
  }
  return pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, { write })
}
