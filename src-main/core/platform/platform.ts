import type { Transport } from '@paratype/relay'
import type { Intent } from '../api/intents'

/** Text under slash-separated keys: files on the desktop, IndexedDB in a page. */
export interface TextStorage {
  /** `null` if nothing is stored under the key. */
  read(key: string): Promise<string | null>
  /** All or nothing, and durable once it resolves. It throws `StorageFull` if there is no room. */
  write(key: string, text: string): Promise<void>
  /** The keys directly inside a folder. */
  list(folder: string): Promise<string[]>
  /** For each key directly inside a folder, a short text that changes whenever it is written. */
  stamps(folder: string): Promise<Map<string, string>>
  /** Needs no free space. */
  remove(key: string): Promise<void>
  /** Moves the stored bytes untouched, even if they cannot be read as text. */
  rename(key: string, newKey: string): Promise<void>
  /** Where a player would look for the key. */
  locate(key: string): string
}

/** What one tab asks of the tab that owns a game. */
export type Errand =
  | { readonly type: 'hand-over'; readonly id: string; readonly evenInRoom: boolean }
  | Extract<Intent, { type: 'label-game' }>

/**
 * When a tab takes a key that another tab owns:
 * - `if-free`: the owner has closed, and this tab is in sight
 * - `if-closed`: the owner has closed
 * - `if-silent`: the owner has closed, or does not answer
 */
export type ClaimCondition = 'if-free' | 'if-closed' | 'if-silent' | 'always'

/** The other pages that share this storage. A stored key has at most one owner, and a tab owns one key. */
export interface Tabs {
  /** `kept` if the key has been this tab's all along. */
  claim(key: string, when: ClaimCondition): Promise<'kept' | 'gained' | 'elsewhere'>
  /** Keeps a free key from other tabs until this one claims it. What it owns so far stays its own. */
  reserve(key: string): Promise<void>
  /** Gives `null` if no other open tab owns the key. */
  askOwner(key: string, errand: Errand): Promise<{ readonly refusal: string | null } | null>
}

type LogMethod = (fields: object, message: string) => void

export interface Log {
  readonly info: LogMethod
  readonly warn: LogMethod
  readonly error: LogMethod
}

/** The relay that this app runs while it hosts on a LAN. */
export interface LanHost {
  readonly address: string
  readonly port: number
  /** Where a guest's browser can reach it, best first. */
  readonly pageUrls: readonly string[]
  stop(): Promise<void>
}

export interface Network {
  readonly dial: Transport['dial']
  /** `null` where the app cannot listen, as in a browser. */
  readonly hostOnLan: ((preferredPort?: number) => Promise<LanHost>) | null
  /** The addresses of hosts on this LAN. */
  readonly discover: () => Promise<readonly string[]>
  /** A relay that was set from outside, and takes the place of the setting. */
  readonly presetRelay: string | null
  /** Tried when there is no other: this machine, or the server that the page came from. */
  readonly fallbackRelay: string
}

/** All that the core needs from the outside world. None of its functions needs a `this`. */
export interface Platform {
  readonly version: string
  readonly storage: TextStorage
  /** Only where several cores can share the storage. */
  readonly tabs?: Tabs
  /** What `ChessApp.readClock` gave when a page last closed. Not checked. */
  readonly closingClock?: () => unknown
  readonly network: Network
  readonly log: Log
  readonly now: () => Date
  /** For durations: a change of the system time does not move it. */
  readonly monotonicMs: () => number
  /** Calls back once, after a delay. Gives a function that cancels. */
  readonly after: Transport['after']
  readonly randomBytes: (count: number) => Uint8Array
}
