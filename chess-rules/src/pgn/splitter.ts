import { quoted } from '../errors'
import { Draft, note, type PgnEntry } from './draft'
import { PGN_LIMITS } from './limits'
import { bareFen, readPositionLine, type PositionLine } from './position-line'
import { holdsMoves, isPlainProse, isTitle, movesStartIn } from './prose'
import { RESULT } from './score'
import { QUOTE, readTag } from './tag'

const MARKS = new RegExp(`[{();]|${RESULT}|\\[(?=\\w{1,255}[ \\t]{0,40}${QUOTE})`, 'gu')
const NEXT_GAME = /\n[ \t]*\[(?:Event|Site|White) "/
const MOVE_ONE = /^1\.(?!\s*[.…])/
const ESCAPED_LINE = /^(?:%|```)/
const SPACE = /\s*/y

/** Within a game, a position that follows moves or stands in a comment is not a line of its own. */
function positionOn(line: string, isInGame: boolean): PositionLine | null {
  const slash = line.slice(0, 500).search(/\/|%2F/i)
  const before = line.slice(0, slash)
  if (slash < 0 || /[{;]/.test(before) || (isInGame && holdsMoves(before))) return null
  return readPositionLine(line)
}

/**
 * Finds the games in a text that `plainText` has tidied. It reads their tags, and of their moves only
 * where they end. It never goes back, and what it looks ahead for it remembers, so it is linear.
 */
export class PgnSplitter {
  /** How far it has read. */
  at = 0
  private lineNumber = 1
  private lineEnd = -1
  /** The line ends between the last thing read and `at`. */
  private breaks = 1
  private readonly nextBrace = { '{': -1, '}': -1 }
  private draft: Draft | null = null
  /** Held back, since text that is left out at the end of the file is reported with it. */
  private last: { readonly entry: PgnEntry; readonly notices: string[] } | null = null
  private leftOut: string[] = []
  private ready: PgnEntry[] = []
  private count = 0

  constructor(private readonly text: string) {}

  /** Reads on for about so many characters, and gives the games that are complete. */
  read(length: number): PgnEntry[] {
    const stop = this.at + length
    while (this.at < stop && this.skipSpace()) this.step(this.text.slice(this.at, this.lineEnd))
    if (this.at >= this.text.length) this.finish()
    return this.ready.splice(0)
  }

  /** Gives whether there is anything left. */
  private skipSpace(): boolean {
    const from = this.lineNumber
    SPACE.lastIndex = this.at
    SPACE.test(this.text)
    const isStart = this.at === 0
    this.moveTo(SPACE.lastIndex)
    this.breaks = this.lineNumber - from + Number(isStart)
    return this.at < this.text.length
  }

  private moveTo(place: number): void {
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

  private find(sign: string, from: number): number {
    const found = this.text.indexOf(sign, from)
    return found < 0 ? this.text.length : found
  }

  /** `line` is what is left of the current one. */
  private step(line: string): void {
    const startsLine = this.breaks > 0
    if (startsLine && ESCAPED_LINE.test(line)) return this.moveTo(this.lineEnd)
    if (line.startsWith('[') && this.takeTag(line)) return
    if (this.draft?.hasResult) {
      if (line.startsWith('{') && this.breaks < 2) return this.takeComment(this.draft)
      const isRemark = !startsLine && isPlainProse(line)
      if (isRemark) return this.takeUpTo(this.lineEnd, this.draft)
      this.close()
    }
    const { draft } = this
    if (draft === null || (startsLine && draft.depth === 0)) {
      const position = positionOn(line, draft !== null)
      if (position) return this.takePosition(position)
      if (draft?.sawMoveOne && MOVE_ONE.test(line)) this.close()
    }
    if (this.draft === null) return this.takeOutside(line)
    if (this.draft.start < 0) this.draft.start = this.at
    // It is part of the game only if more of the game follows.
    const mayFollowGame = this.breaks > 1 && this.draft.depth === 0 && !/[{(]/.test(line)
    if (mayFollowGame && isPlainProse(line)) return this.moveTo(this.lineEnd)
    this.takeMoves(line, this.draft)
  }

  private takeTag(line: string): boolean {
    let tag = readTag(line)
    if (tag === null) return false
    if (tag === 'unclosed') {
      const next = this.text.slice(this.lineEnd + 1, this.find('\n', this.lineEnd + 1))
      const wrapped = readTag(next.trim()) === null && readTag(`${line} ${next}`)
      if (wrapped) tag = wrapped
    }
    const name = tag === 'unclosed' ? '' : tag.name
    const known = this.draft
    const repeatsRoster = known?.tags.has(name) && (name === 'Event' || name === 'White')
    const followsPosition =
      known !== null && !known.isTagged && !known.hasMoves && known.tags.has('FEN')
    if (known && (known.start >= 0 || repeatsRoster || !known.isTagged)) this.close()
    const draft = this.open()
    draft.isTagged = true
    if (followsPosition) note(draft.notices, 'The position above its tags is listed on its own.')
    if (tag === 'unclosed') {
      draft.problem ??= `the tag on line ${this.lineNumber} is not closed`
      this.moveTo(this.lineEnd)
    } else {
      draft.addTag(name, tag.value)
      this.moveTo(this.at + tag.length)
    }
    return true
  }

  private takePosition({ tags, comment, movesAt }: PositionLine): void {
    const known = this.draft
    const own = known?.tags.get('FEN')
    const isAnother = own !== undefined && (!known?.isTagged || bareFen(own) !== tags['FEN'])
    if (known?.hasMoves || (isAnother && !known?.isTagged)) this.close()
    const draft = this.open()
    for (const [name, value] of Object.entries(tags)) {
      if (!draft.tags.has(name) || (name === 'FEN' && isAnother)) draft.addTag(name, value)
    }
    draft.comment = comment
    draft.start = draft.end = -1
    this.moveTo(movesAt < 0 ? this.lineEnd : this.at + movesAt)
  }

  private takeOutside(line: string): void {
    const start = line.startsWith('{') ? 0 : movesStartIn(line)
    if (start < 0) {
      if (holdsMoves(line) && !line.startsWith(';')) this.leaveOut(line, this.lineNumber)
      // Tags may follow a title on its line.
      const tag = line.search(/\[Event "/)
      return this.moveTo(tag > 0 ? this.at + tag : this.lineEnd)
    }
    const draft = this.open()
    draft.followsWords = start > 0
    draft.start = this.at += start
    this.takeMoves(line.slice(start), draft)
  }

  /** Reads up to the end of the line, a comment, a tag or the result. */
  private takeMoves(line: string, draft: Draft): void {
    if (line.startsWith('{')) return this.takeComment(draft)
    draft.hasMoves ||= !line.startsWith(';')
    draft.sawMoveOne ||= draft.depth === 0 && MOVE_ONE.test(line)
    MARKS.lastIndex = 0
    for (let found; (found = MARKS.exec(line)) !== null && found[0] !== ';';) {
      const [mark] = found
      if (mark === '(') draft.depth++
      else if (mark === ')') draft.depth = Math.max(0, draft.depth - 1)
      else if (mark === '{' || mark === '[') {
        if (found.index > 0) return this.takeUpTo(this.at + found.index, draft)
      } else if (draft.depth === 0) {
        draft.hasResult = true
        return this.takeUpTo(this.at + MARKS.lastIndex, draft)
      }
    }
    this.takeUpTo(this.lineEnd, draft)
  }

  /** A comment may quote tags. They start a new game only if no } closes it before the next {. */
  private takeComment(draft: Draft): void {
    const [closing, opening] = [this.brace('}'), this.brace('{')]
    const nextGame = closing < opening ? -1 : this.text.slice(this.at, closing).search(NEXT_GAME)
    if (nextGame >= 0) return this.takeUpTo(this.at + nextGame, draft, true)
    this.takeUpTo(Math.min(closing + 1, this.text.length), draft, closing === this.text.length)
  }

  private brace(sign: '{' | '}'): number {
    if (this.nextBrace[sign] <= this.at) this.nextBrace[sign] = this.find(sign, this.at + 1)
    return this.nextBrace[sign]
  }

  private takeUpTo(end: number, draft: Draft, isUnclosed = false): void {
    // What an unclosed comment has swallowed may be moves, so it is no stray remark.
    draft.hasMoves ||= isUnclosed
    draft.end = end
    this.moveTo(end)
  }

  private open(): Draft {
    return (this.draft ??= new Draft(this.lineNumber, this.leftOut.splice(0)))
  }

  private leaveOut(line: string, number: number): void {
    note(
      this.leftOut,
      `Line ${number} is outside any game, and was left out: ${quoted(line.trim(), 60)}.`,
    )
  }

  private close(isLast = false): void {
    const { draft } = this
    this.draft = null
    if (draft === null) return
    const entry = draft.toEntry(this.count, this.text)
    const { movetext } = entry
    const isOneLine = !draft.hasResult && !movetext.includes('\n')
    const isProse =
      !draft.hasMoves || (isOneLine && ((draft.followsWords && !isLast) || isTitle(movetext)))
    if (draft.tags.size === 0 && entry.problem === null && isProse) {
      this.leftOut = draft.notices
      if (holdsMoves(movetext)) this.leaveOut(movetext, draft.line)
      return
    }
    if (++this.count > PGN_LIMITS.games)
      throw new Error(`The file has more than ${PGN_LIMITS.games} games. Split it first.`)
    if (this.last) this.ready.push(this.last.entry)
    this.last = { entry, notices: draft.notices }
  }

  private finish(): void {
    this.close(true)
    if (this.last === null) return
    for (const text of this.leftOut) note(this.last.notices, text)
    this.ready.push(this.last.entry)
    this.last = null
  }
}
