import { quoted } from '../../vocabulary/errors'
import { leavesChess } from './assumed-equipment'
import { PGN_LIMITS } from './limits'

/** One game of a file, with its moves not yet read. */
export interface PgnEntry {
  /** From 0. */
  readonly index: number
  readonly tags: Readonly<Record<string, string>>
  /** What stands before its first move. */
  readonly comment: string
  readonly movetext: string
  /** Whether it has tags in brackets, and so was written to end with a result. */
  readonly isTagged: boolean
  /** It is the last of its file, and has no result. */
  readonly isCutOff: boolean
  /** Why it cannot be opened, if that is known already. */
  readonly problem: string | null
  /** What a player should hear of the text in and around it. */
  readonly notices: readonly string[]
}

const MOST_NOTICES = 3

/** A game whose end has not been reached. */
export class Draft {
  readonly tags = new Map<string, string>()
  isTagged = false
  /** Its tags show that it may have other squares or pieces than chess. */
  isVariant = false
  /** Words before its moves, on their line. */
  title = ''
  /** Where its movetext ends in the file. */
  end = -1
  /** Variations that are open. */
  depth = 0
  hasResult = false
  sawMoveOne = false
  problem: string | null = null
  private start = -1
  private readonly comments: string[] = []
  /** Prose that belongs to it only if its moves follow. */
  private captions: string[] = []
  private tagLength = 0

  constructor(
    readonly line: number,
    readonly notices: string[],
  ) {}

  get hasMoves(): boolean {
    return this.start >= 0
  }

  /** Whether a tag is still its own, and not the first of the next game. */
  takesTag(name: string, followsEmptyLine: boolean): boolean {
    const { tags } = this
    const repeatsRoster = tags.has(name) && (name === 'Event' || name === 'White')
    const restartsRoster = name === 'Event' && followsEmptyLine && tags.has('White')
    return this.isTagged && !this.hasMoves && !repeatsRoster && !restartsRoster
  }

  addCaption(text: string): void {
    this.captions.push(text)
  }

  addComment(text: string): void {
    this.comments.push(this.captions.join(' '), text)
    this.captions = []
  }

  beginMoves(start: number): void {
    this.addComment('')
    this.start = start
  }

  addTag(name: string, value: string): void {
    const known = this.tags.get(name) ?? value
    this.tagLength += name.length + value.length
    if (this.tags.size >= PGN_LIMITS.tags)
      this.problem ??= `it has more than ${PGN_LIMITS.tags} tags`
    else this.tags.set(name, value)
    this.isVariant ||= leavesChess(name, value)
    if (known === value) return
    if (/^(fen|variant)$/i.test(name)) this.problem ??= `it has two different ${name} tags`
    else note(this.notices, `Of two ${name} tags, the first was left out: ${quoted(known, 60)}.`)
  }

  toEntry(index: number, text: string, isLast: boolean): PgnEntry {
    const { isTagged, notices } = this
    const comment = this.comments.join(' ')
    const movetext = this.end > this.start ? text.slice(this.start, this.end) : ''
    const isTooLong = this.tagLength + comment.length + movetext.length > PGN_LIMITS.gameLength
    const problem = isTooLong
      ? `it is longer than the limit of ${PGN_LIMITS.gameLength / 1024 ** 2} MB`
      : this.problem
    const isCutOff = isLast && !this.hasResult
    const tags = Object.fromEntries(this.tags)
    return { index, tags, comment, movetext, isTagged, isCutOff, problem, notices }
  }
}

export function note(
  notices: string[],
  text: string,
  more = 'More text near it was left out too.',
): void {
  if (notices.length < MOST_NOTICES) notices.push(text)
  else notices[MOST_NOTICES] = more
}
