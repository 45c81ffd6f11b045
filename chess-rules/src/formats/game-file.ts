import { GameFileError } from '../vocabulary/errors'
import type { Pack } from '../vocabulary/pack'
import { decodeText } from './decode-text'
import type { Imported, Play } from './imported'
import { importJsonGame } from './json-game'
import type { PgnEntry } from './pgn/draft'
import { importPgnGame } from './pgn/import'
import { MAX_GAME_FILE_BYTES, PGN_LIMITS } from './pgn/limits'
import { plainText, requireText } from './pgn/plain-text'
import { namesRules } from './pgn/rule-tags'
import { PgnSplitter } from './pgn/splitter'

/** A game that a file lists. Its moves are read only when it is opened. */
export interface ListedGame {
  readonly index: number
  readonly tags: Readonly<Record<string, string>>
  /**
   * Throws `GameFileError`, which names the game, the move and the cause. `play` makes each move,
   * for a caller that wants to see every position.
   */
  open(play?: Play): Imported
}

/** Some of a file's games, and the share of the file that has been listed with them. */
export interface Batch {
  readonly games: readonly ListedGame[]
  readonly share: number
}

const SNIFFED_BYTES = 1024
const BATCH_CHARACTERS = 256 * 1024

/** JSON counts as JSON behind a comment, inside a list or with the wrong quotes too. Read as PGN, each FEN in it would be a game. */
const JSON_START =
  /^(?:(?:```|\/[/*]|#).*\n\s*){0,9}(?:\[\s*)?\{\s*(?:\/[/*].*\n\s*){0,9}("[^"\n]*"\s*:|['“‘]?version['”’]?\s*:\s*\d+\s*,|\}\s*$|$)/

const isJson = (text: string): boolean =>
  JSON_START.test(plainText(text.slice(0, SNIFFED_BYTES)).trimStart())

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0))
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0)
  return whole
}

class PgnGame implements ListedGame {
  constructor(
    private readonly entry: PgnEntry,
    private readonly source: Pick<GameFileReader, 'fileName' | 'defaults' | 'packs'>,
  ) {}

  get index(): number {
    return this.entry.index
  }

  get tags(): PgnEntry['tags'] {
    return this.entry.tags
  }

  open(play?: Play): Imported {
    const { fileName, defaults, packs } = this.source
    const { tags } = this.entry
    const missing = Object.entries(defaults).filter(([name]) => name === 'FEN' || !namesRules(tags))
    return importPgnGame(
      { ...this.entry, tags: { ...Object.fromEntries(missing), ...tags } },
      { fileName, packs },
      play,
    )
  }
}

/** Takes a file's bytes, and then lists its games. It tells our JSON from PGN and positions by content. */
export class GameFileReader {
  private readonly parts: Uint8Array[] = []
  private length = 0
  private expected = 0
  private holdsJson = false

  /**
   * `defaults` are the tags of rules and position for games that have none of their own. A `Variant`
   * tag may name one of `packs`, such as a section of variants.ini that the player has imported.
   */
  constructor(
    readonly fileName: string,
    readonly defaults: PgnEntry['tags'] = {},
    readonly packs: readonly Pack[] = [],
  ) {}

  /** Tells it the size of the file, so that one past a limit is refused before it is read. */
  expect(size: number): void {
    this.expected = size
    this.naming(() => this.requireWithinLimits())
  }

  /** Takes the next bytes. It can give no game yet, since any later byte may decide the encoding. */
  push(bytes: Uint8Array): ListedGame[] {
    const isSniffed = this.length >= SNIFFED_BYTES
    this.parts.push(bytes)
    this.length += bytes.length
    this.naming(() => {
      if (!isSniffed && this.length >= SNIFFED_BYTES) this.sniff()
      this.requireWithinLimits()
    })
    return []
  }

  /** Gives all the games, and throws if there are none. */
  end(): ListedGame[] {
    return [...this.batches()].flatMap(({ games }) => games)
  }

  /** `end`, a little at a time, for a caller that has other things to do. */
  *batches(): Generator<Batch, void> {
    const text = this.naming(() => this.takeText())
    if (isJson(text)) {
      const open = (play?: Play): Imported => importJsonGame(text, this.fileName, play)
      return yield { games: [{ index: 0, tags: {}, open }], share: 1 }
    }
    yield { games: [], share: 0 }
    const plain = plainText(text)
    const splitter = new PgnSplitter(plain, this.defaults)
    let listed = 0
    do {
      const entries = this.naming(() => splitter.read(BATCH_CHARACTERS))
      listed += entries.length
      yield {
        games: entries.map((entry) => new PgnGame(entry, this)),
        share: splitter.at / (plain.length || 1),
      }
    } while (splitter.at < plain.length)
    if (listed > 0) return
    throw new GameFileError(
      `${this.fileName}: No game was found in it. It should be PGN, a FEN or an exported game.`,
    )
  }

  private sniff(): void {
    const head = this.parts.map((part) => part.subarray(0, SNIFFED_BYTES))
    const text = decodeText(joined(head))
    requireText(text)
    this.holdsJson = isJson(text)
  }

  private takeText(): string {
    const text = decodeText(joined(this.parts.splice(0)))
    requireText(text)
    return text
  }

  private requireWithinLimits(): void {
    const size = Math.max(this.length, this.expected)
    if (this.holdsJson && size > MAX_GAME_FILE_BYTES)
      throw new Error(
        `It is larger than the limit of ${MAX_GAME_FILE_BYTES / 1024 ** 2} MB for one game.`,
      )
    if (size > PGN_LIMITS.fileBytes)
      throw new Error(
        `The file is larger than the limit of ${PGN_LIMITS.fileBytes / 1024 ** 2} MB. Split it first.`,
      )
  }

  private naming<T>(read: () => T): T {
    try {
      return read()
    } catch (cause) {
      throw new GameFileError(`${this.fileName}: ${(cause as Error).message}`, { cause })
    }
  }
}
