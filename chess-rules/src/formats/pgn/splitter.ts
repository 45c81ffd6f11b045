import type { Equipment } from '../../vocabulary/equipment'
import { quoted } from '../../vocabulary/errors'
import { ANY_EQUIPMENT, CHESS, leavesChess } from './assumed-equipment'
import { Cursor } from './cursor'
import { Draft, note, type PgnEntry } from './draft'
import { PGN_LIMITS } from './limits'
import { bareFen, readPositionLine, type PositionLine } from './position-line'
import { holdsMoves, isPlainProse, isTitle, labelOf, movesStartIn } from './prose'
import { BULLET, LONE_RESULT, RESULT } from './score'
import { QUOTE, readTag } from './tag'

const TAG_AHEAD = `\\[(?=\\w{1,255}[ \\t]{0,40}${QUOTE})`
const NEXT_TAG = new RegExp(TAG_AHEAD)
const MARKS = new RegExp(`${LONE_RESULT}|[{();]|${RESULT}|${TAG_AHEAD}`, 'gu')
const TAG_OR_RESULT = new RegExp(`^(?:\\[\\w*$|${RESULT})`, 'u')
const MOVE_ONE = /^1\.(?!\s*[.…])/
const LIST_ITEM = new RegExp(`^${BULLET}`, 'u')
const ESCAPED_LINE = /^(?:%|```)/

/** A position that follows moves, or stands in a comment, is not a line of its own. */
function positionOn(line: string, isInGame: boolean): PositionLine | null {
  const slash = line.slice(0, 500).search(/\/|%2F/i)
  const before = line.slice(0, slash)
  if (slash < 0 || (isInGame ? /[{;]/ : /^;|\{/).test(before) || holdsMoves(before)) return null
  return readPositionLine(line)
}

/** Finds the games in a text that `plainText` has tidied. It reads their tags, and of their moves only where they end. */
export class PgnSplitter {
  private readonly cursor: Cursor
  private draft: Draft | null = null
  /** Held back, since text that is left out at the end of the file is reported with it. */
  private last: { readonly entry: PgnEntry; readonly notices: string[] } | null = null
  private leftOut: string[] = []
  private readonly ready: PgnEntry[] = []
  private count = 0
  private readonly holdsVariants: boolean

  /** `defaults` are the tags of games that have none of their own. */
  constructor(text: string, defaults: PgnEntry['tags']) {
    this.cursor = new Cursor(text)
    this.holdsVariants = Object.entries(defaults).some((tag) => leavesChess(...tag))
  }

  /** How far it has read. */
  get at(): number {
    return this.cursor.at
  }

  /** Reads on for about so many characters, and gives the games that are complete. */
  read(length: number): PgnEntry[] {
    const { cursor } = this
    const stop = cursor.at + length
    while (cursor.at < stop && cursor.skipSpace()) {
      if (cursor.breaks > 0) cursor.at += LIST_ITEM.exec(cursor.line)?.[0].length ?? 0
      this.step(cursor.line)
    }
    if (cursor.at >= cursor.text.length) this.finish()
    return this.ready.splice(0)
  }

  private get equipment(): Equipment {
    return this.holdsVariants || this.draft?.isVariant ? ANY_EQUIPMENT : CHESS
  }

  private step(line: string): void {
    const { cursor } = this
    const startsLine = cursor.breaks > 0
    if (startsLine && ESCAPED_LINE.test(line)) {
      if (!this.draft?.hasMoves && positionOn(line, false)) this.leaveOut(line)
      return cursor.skipLine()
    }
    if (line.startsWith('[') && this.takeTag(line)) return
    if (this.draft?.hasResult) {
      if (line.startsWith('{') && cursor.breaks < 2) return this.takeComment(this.draft)
      if (!startsLine && isPlainProse(line, this.equipment))
        return this.takeUpTo(cursor.lineEnd, this.draft)
      this.close('other')
    }
    const { draft } = this
    if (!draft?.hasMoves || (startsLine && draft.depth === 0)) {
      const position = positionOn(line, draft?.hasMoves ?? false)
      if (position) return this.takePosition(position)
      if (draft?.sawMoveOne && MOVE_ONE.test(line.slice(labelOf(line).length))) this.close('other')
    }
    if (this.draft === null) this.takeOutside(line)
    else if (!this.draft.hasMoves) this.takeBeforeMoves(line, this.draft)
    else if (
      startsLine &&
      this.draft.depth === 0 &&
      isPlainProse(line, this.equipment, cursor.breaks < 2)
    )
      // It is part of the game only if more of the game follows.
      cursor.skipLine()
    else this.takeMoves(line, this.draft)
  }

  private takeTag(line: string): boolean {
    const { cursor, draft: known } = this
    let tag = readTag(line)
    if (tag === null) return false
    if (tag === 'unclosed' && readTag(cursor.nextLine.trim()) === null)
      tag = readTag(`${line} ${cursor.nextLine}`) ?? tag
    if (known && !known.takesTag(tag === 'unclosed' ? '' : tag.name, cursor.breaks > 1)) {
      this.close('tags')
      if (!known.isTagged && !known.hasMoves && known.tags.has('FEN'))
        note(this.leftOut, 'The position above its tags is listed on its own.')
    }
    const draft = this.open()
    draft.isTagged = true
    if (tag === 'unclosed') draft.problem ??= `the tag on line ${cursor.lineNumber} is not closed`
    else draft.addTag(tag.name, tag.value)
    cursor.moveTo(tag === 'unclosed' ? cursor.lineEnd : cursor.at + tag.length)
    return true
  }

  private takePosition({ tags, comment, length }: PositionLine): void {
    const known = this.draft
    if (known?.hasMoves || (!known?.isTagged && known?.tags.has('FEN'))) this.close('other')
    const draft = this.open()
    for (const [name, value] of Object.entries(tags)) {
      const own = draft.tags.get(name)
      if (own === undefined || (name === 'FEN' && bareFen(own) !== value)) draft.addTag(name, value)
    }
    draft.addComment(comment)
    this.cursor.moveTo(this.cursor.at + length)
  }

  private takeOutside(line: string): void {
    const { cursor } = this
    if (/^[{;]/.test(line)) return this.takeBeforeMoves(line, this.open())
    const start = movesStartIn(line, this.equipment)
    if (start >= 0) {
      const draft = this.open()
      draft.title = line.slice(0, start).trim()
      return this.takeFirstMoves(line, start, draft)
    }
    const tag = line.slice(1).search(NEXT_TAG) + 1
    const prose = tag > 0 ? line.slice(0, tag) : line
    if (holdsMoves(prose) || (TAG_OR_RESULT.test(prose) && /[\w[]/.test(prose)))
      this.leaveOut(prose)
    cursor.moveTo(cursor.at + prose.length)
  }

  /** Between a game's tags or position and its moves there may be comments, captions and stray signs. */
  private takeBeforeMoves(line: string, draft: Draft): void {
    const { cursor } = this
    const [signs = ''] = /^[,.|>=_#~\p{Pd}\s]*(?=$|[[{;])/u.exec(line.slice(0, 200)) ?? []
    const { end = 0, isClosed = false } = line.startsWith('{') ? cursor.commentEnd() : {}
    const isScore = /^[-+]\S{0,2}$/.test(line) && line === draft.tags.get('Result')
    if (signs && !isScore) cursor.moveTo(cursor.at + signs.length)
    else if (isClosed) {
      draft.addComment(cursor.text.slice(cursor.at + 1, end - 1))
      cursor.moveTo(end)
    } else if (line.startsWith(';')) {
      draft.addComment(line.slice(1))
      cursor.skipLine()
    } else if (isPlainProse(line, this.equipment)) {
      draft.addCaption(line)
      cursor.skipLine()
    } else if (
      draft.tags.size === 0 &&
      !line.startsWith('{') &&
      movesStartIn(line, this.equipment) !== 0
    ) {
      this.close('other')
      this.takeOutside(line)
    } else this.takeFirstMoves(line, labelOf(line).length, draft)
  }

  private takeFirstMoves(line: string, start: number, draft: Draft): void {
    this.cursor.at += start
    draft.beginMoves(this.cursor.at)
    this.takeMoves(line.slice(start), draft)
  }

  /** Reads up to the end of the line, a comment, a tag or the result. */
  private takeMoves(line: string, draft: Draft): void {
    const { at, lineEnd } = this.cursor
    if (line.startsWith('{')) return this.takeComment(draft)
    draft.sawMoveOne ||= draft.depth === 0 && MOVE_ONE.test(line)
    MARKS.lastIndex = 0
    for (let found; (found = MARKS.exec(line)) !== null && found[0] !== ';';) {
      const [mark] = found
      if (mark === '(') draft.depth++
      else if (mark === ')') draft.depth = Math.max(0, draft.depth - 1)
      else if (mark === '{' || mark === '[') {
        if (found.index > 0) return this.takeUpTo(at + found.index, draft)
      } else if (draft.depth === 0) {
        draft.hasResult = true
        return this.takeUpTo(at + MARKS.lastIndex, draft)
      }
    }
    this.takeUpTo(lineEnd, draft)
  }

  private takeComment(draft: Draft): void {
    this.takeUpTo(this.cursor.commentEnd().end, draft)
  }

  private takeUpTo(end: number, draft: Draft): void {
    draft.end = end
    this.cursor.moveTo(end)
  }

  private open(): Draft {
    return (this.draft ??= new Draft(this.cursor.lineNumber, this.leftOut.splice(0)))
  }

  private leaveOut(text: string, line = this.cursor.lineNumber): void {
    const notices = this.draft?.notices ?? this.leftOut
    note(
      notices,
      `Line ${line} is no part of a game, and was left out: ${quoted(text.trim(), 60)}.`,
    )
  }

  private close(next: 'tags' | 'other' | 'nothing'): void {
    const { draft } = this
    this.draft = null
    if (draft === null) return
    const entry = draft.toEntry(this.count, this.cursor.text, next === 'nothing')
    const { movetext } = entry
    const setting = {
      title: draft.title,
      isAboveTags: next === 'tags',
      isAlone: next === 'nothing' && !this.last,
    }
    const isProse = !draft.hasMoves || (!draft.hasResult && isTitle(movetext, setting))
    if (draft.tags.size === 0 && entry.problem === null && isProse) {
      this.leftOut = draft.notices
      if (holdsMoves(movetext)) this.leaveOut(`${draft.title} ${movetext}`, draft.line)
      return
    }
    if (++this.count > PGN_LIMITS.games)
      throw new Error(`The file has more than ${PGN_LIMITS.games} games. Split it first.`)
    if (this.last) this.ready.push(this.last.entry)
    this.last = { entry, notices: draft.notices }
  }

  private finish(): void {
    this.close('nothing')
    if (this.last === null) return
    for (const text of this.leftOut) note(this.last.notices, text)
    this.ready.push(this.last.entry)
    this.last = null
  }
}
