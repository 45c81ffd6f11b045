import { GameFileError } from '../errors'
import { LineDecoder } from '../text'
import { PGN_LIMITS } from './limits'
import { PgnSplitter, type PgnEntry } from './splitter'

/** Lists the games of a PGN file as its bytes arrive, in time and memory that grow with its size. */
export class PgnReader {
  private readonly splitter = new PgnSplitter()
  private readonly decoder = new LineDecoder()
  private bytes = 0

  /** Gives the games that these bytes complete. Throws `GameFileError` past a limit on the whole file. */
  push(bytes: Uint8Array): PgnEntry[] {
    this.bytes += bytes.length
    if (this.bytes > PGN_LIMITS.fileBytes) {
      throw new GameFileError(
        `The file is larger than the limit of ${PGN_LIMITS.fileBytes / 1024 ** 2} MB. Split it first.`,
      )
    }
    return this.read(this.decoder.push(bytes), this.decoder.unfinished)
  }

  end(): PgnEntry[] {
    const entries = this.read(this.decoder.end(), 0)
    this.splitter.end()
    return entries.concat(this.splitter.take())
  }

  private read(lines: readonly string[], unfinished: number): PgnEntry[] {
    if (
      unfinished > PGN_LIMITS.gameLength ||
      lines.some(({ length }) => length > PGN_LIMITS.gameLength)
    ) {
      throw new GameFileError(
        `A line is longer than the limit of ${PGN_LIMITS.gameLength / 1024 ** 2} MB.`,
      )
    }
    for (const line of lines) this.splitter.add(line)
    const entries = this.splitter.take()
    if ((entries.at(-1)?.index ?? 0) >= PGN_LIMITS.games) {
      throw new GameFileError(`The file has more than ${PGN_LIMITS.games} games. Split it first.`)
    }
    return entries
  }
}
