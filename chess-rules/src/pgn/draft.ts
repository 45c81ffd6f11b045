import { quoted } from '../errors'
import { PGN_LIMITS } from './limits'

/** One game of a file, with its moves not yet read. */
export interface PgnEntry {
  /** From 0. */
  readonly index: number
  readonly tags: Readonly<Record<string, string>>
  /** Words that stand beside its position. */
  readonly comment: string
  readonly movetext: string
  /** Whether it has tags in brackets, and so was written to end with a result. */
  readonly isTagged: boolean
  /** The file ends right after its last character, which is not a result. */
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
  comment = ''
  isTagged = false
  /** Where its movetext lies in the file. `start` is -1 until it has any. */
  start = -1
  end = -1
  /** Variations that are open. */
  depth = 0
  hasMoves = false
  hasResult = false
  sawMoveOne = false
  /** Its first line starts with other words, so it may be only a title. */
  followsWords = false
  problem: string | null = null
  private tagLength = 0

  constructor(
    readonly line: number,
    readonly notices: string[],
  ) {}

  addTag(name: string, value: string): void {
    const known = this.tags.get(name) ?? value
    this.tagLength += name.length + value.length
    if (this.tags.size >= PGN_LIMITS.tags)
      this.problem ??= `it has more than ${PGN_LIMITS.tags} tags`
    else this.tags.set(name, value)
    if (known === value) return
    if (/^(fen|variant)$/i.test(name)) this.problem ??= `it has two different ${name} tags`
    else note(this.notices, `Of two ${name} tags, the first was left out: ${quoted(known, 60)}.`)
  }

  toEntry(index: number, text: string): PgnEntry {
    const { comment, isTagged, notices } = this
    const movetext = this.end > this.start ? text.slice(this.start, this.end) : ''
    const isTooLong = this.tagLength + movetext.length > PGN_LIMITS.gameLength
    const problem = isTooLong
      ? `it is longer than the limit of ${PGN_LIMITS.gameLength / 1024 ** 2} MB`
      : this.problem
    const isCutOff = this.end === text.length && !this.hasResult
    const tags = Object.fromEntries(this.tags)
    return { index, tags, comment, movetext, isTagged, isCutOff, problem, notices }
  }
}

export function note(notices: string[], text: string): void {
  if (notices.length < MOST_NOTICES) notices.push(text)
  else notices[MOST_NOTICES] = 'More text near it was left out too.'
}
