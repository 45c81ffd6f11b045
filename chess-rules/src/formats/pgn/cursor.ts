import { PGN_LIMITS } from './limits'

const SPACE = /\s*/y
const NEXT_GAME = /\n[ \t]*\[(?:Event|Site|White) "/

/** A place in a text. It never goes back, and what it looks ahead for it remembers, so reading is linear. */
export class Cursor {
  at = 0
  lineNumber = 1
  lineEnd = -1
  /** The line ends between the last thing read and `at`. */
  breaks = 1
  private readonly nextBrace = { '{': -1, '}': -1 }

  constructor(readonly text: string) {}

  /** What is left of the current line. */
  get line(): string {
    return this.text.slice(this.at, this.lineEnd)
  }

  get nextLine(): string {
    return this.text.slice(this.lineEnd + 1, this.find('\n', this.lineEnd + 1))
  }

  /** Gives whether there is anything left. */
  skipSpace(): boolean {
    const from = this.lineNumber - Number(this.at === 0)
    SPACE.lastIndex = this.at
    SPACE.test(this.text)
    this.moveTo(SPACE.lastIndex)
    this.breaks = this.lineNumber - from
    return this.at < this.text.length
  }

  skipLine(): void {
    this.moveTo(this.lineEnd)
  }

  moveTo(place: number): void {
    while (this.lineEnd < place) {
      const start = this.lineEnd + 1
      if (start > 0) this.lineNumber++
      this.lineEnd = this.find('\n', start)
      if (this.lineEnd - start > PGN_LIMITS.gameLength)
        throw new Error(
          `A line is longer than the limit of ${PGN_LIMITS.gameLength / 1024 ** 2} MB.`,
        )
    }
    this.at = place
  }

  /**
   * Where the comment that opens here ends. If another { comes before any }, its } may have been
   * forgotten, and it then ends where the next game's tags begin.
   */
  commentEnd(): { readonly end: number; readonly isClosed: boolean } {
    const { at, text } = this
    const [closing, opening] = [this.brace('}'), this.brace('{')]
    const nextGame = closing < opening ? -1 : text.slice(at, closing).search(NEXT_GAME)
    if (nextGame >= 0) return { end: at + nextGame, isClosed: false }
    return { end: Math.min(closing + 1, text.length), isClosed: closing < text.length }
  }

  private brace(sign: '{' | '}'): number {
    if (this.nextBrace[sign] <= this.at) this.nextBrace[sign] = this.find(sign, this.at + 1)
    return this.nextBrace[sign]
  }

  private find(sign: string, from: number): number {
    const found = this.text.indexOf(sign, from)
    return found < 0 ? this.text.length : found
  }
}
