/** Text under slash-separated keys: files on the desktop, localStorage in a page. */
export interface TextStorage {
  /** `null` if nothing is stored under the key. */
  read(key: string): Promise<string | null>
  /** All or nothing, and durable once it resolves. */
  write(key: string, text: string): Promise<void>
  /** The keys directly inside a folder. */
  list(folder: string): Promise<string[]>
  /** Moves the stored bytes untouched, even if they cannot be read as text. */
  rename(key: string, newKey: string): Promise<void>
  /** Where a player would look for the key. */
  locate(key: string): string
}

type LogMethod = (fields: object, message: string) => void

export interface Log {
  readonly info: LogMethod
  readonly warn: LogMethod
  readonly error: LogMethod
}

/** All that the core needs from the outside world. */
export interface Platform {
  readonly storage: TextStorage
  readonly log: Log
  now(): Date
  randomBytes(count: number): Uint8Array
}
