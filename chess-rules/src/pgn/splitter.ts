import { parseMove } from '../notation/san'
import { PGN_LIMITS } from './limits'
import { plainMove, RESULT } from './spelling'

/** One game of a file, with its moves not yet read. */
export interface PgnEntry {
  /** From 0. */
  readonly index: number
  /** Where it starts, from 1. */
  readonly line: number
  readonly tags: Readonly<Record<string, string>>
  readonly movetext: string
  /** Why it cannot be opened, if that is known already. */
  readonly problem: string | null
}

interface Draft {
  readonly line: number
  readonly tags: Map<string, string>
  readonly lines: string[]
  length: number
  depth: number
  inComment: boolean
  sawMoveOne: boolean
  problem: string | null
}

const QUOTE = '["“”„«»″]'
const TAG_START = new RegExp(`^\\[\\s*([\\w+#=:-]+)\\s*(?=${QUOTE}|'|\\s)`, 'u')
const tagPattern = (quoted: string): RegExp =>
  new RegExp(
    `^\\[\\s*([\\w+#=:-]+)\\s*(?:${quoted}|['‘’](.*?)['‘’]|\\s([^\\]"]{0,200}?))\\s{0,40}\\](?!\\()`,
    'u',
  )
const TAG = tagPattern('"((?:[^"\\\\]|\\\\.)*)"')
/** For typographic quotes, and for quotes or a last backslash that were not escaped. */
const SLOPPY_TAG = tagPattern(`${QUOTE}(.*?)${QUOTE}`)
const readTag = (text: string): RegExpExecArray | null => TAG.exec(text) ?? SLOPPY_TAG.exec(text)
const NEXT_GAME = /^\[(Event|Site|White) "/
const MARKS = new RegExp(`[{();]|${RESULT}|\\[(?=\\w+\\s*${QUOTE})`, 'gu')
const MOVE_ONE = /^1\.(?!\s*[.…])/
const INVISIBLE = /\p{Cf}|[^\P{Cc}\s]/gu

const isMove = (word: string): boolean =>
  parseMove(plainMove(word).replace(/^[A-Z](?=.*[a-h][1-8])/, 'N')) !== null

/** Whether a line outside any game starts one, rather than being a title or a remark. */
function startsMoves(line: string): boolean {
  const [first = '', ...rest] = line
    .slice(0, 200)
    .replace(/^\d+[\s.…)]+/, '')
    .split(/[\s,{(]+/)
  if (!isMove(first)) return line.startsWith('{')
  return (
    /^\d/.test(line) || rest.slice(0, 2).every((word) => !/^\p{L}{3}/u.test(word) || isMove(word))
  )
}

/** Splits lines of PGN into games. It reads their tags, and of their moves only where they end. */
export class PgnSplitter {
  private finished: PgnEntry[] = []
  private draft: Draft | null = null
  private count = 0
  private lineNumber = 0
  /** A tag whose line was wrapped. */
  private openTag = ''

  add(raw: string): void {
    this.lineNumber++
    let rest = raw
      .replace(INVISIBLE, '')
      .replace(/\p{Zs}/gu, ' ')
      .trim()
    if (this.openTag) {
      const joined = `${this.openTag} ${rest}`
      if (readTag(joined) && !TAG_START.test(rest)) rest = joined
      else this.open().problem ??= `the tag on line ${this.lineNumber - 1} is not closed`
      this.openTag = ''
    }
    if (this.draft?.inComment) {
      if (NEXT_GAME.test(rest)) this.close()
    } else if (/^(%|```)/.test(rest)) return
    while (rest !== '') rest = this.consume(rest).trimStart()
  }

  /** The games that have been completed since the last call. */
  take(): PgnEntry[] {
    return this.finished.splice(0)
  }

  end(): void {
    if (this.openTag) this.add('')
    this.close()
  }

  /** Reads from the start of a line, and gives what is left of it. */
  private consume(text: string): string {
    if (!this.draft?.inComment && TAG_START.test(text)) return this.consumeTag(text)
    if (
      this.draft?.depth === 0 &&
      !this.draft.inComment &&
      this.draft.sawMoveOne &&
      MOVE_ONE.test(text)
    )
      this.close()
    if (this.draft === null && !startsMoves(text)) return ''
    const draft = this.open()
    draft.sawMoveOne ||= !draft.inComment && MOVE_ONE.test(text)
    for (let at = 0; ;) {
      if (draft.inComment) at = text.indexOf('}', at) + 1
      if (draft.inComment && at === 0) break
      draft.inComment = false
      MARKS.lastIndex = at
      const found = MARKS.exec(text)
      if (found === null || found[0] === ';') break
      at = MARKS.lastIndex
      if (found[0] === '{') draft.inComment = true
      else if (found[0] === '(') draft.depth++
      else if (found[0] === ')') draft.depth = Math.max(0, draft.depth - 1)
      else if (found[0] === '[') {
        this.append(draft, text.slice(0, found.index))
        return text.slice(found.index)
      } else if (draft.depth === 0) {
        at += /^\s*\{[^}]*\}/.exec(text.slice(at))?.[0].length ?? 0
        this.append(draft, text.slice(0, at))
        this.close(true)
        return text.slice(at)
      }
    }
    this.append(draft, text)
    return ''
  }

  private consumeTag(text: string): string {
    const [all, name = '', quoted, ...others] = readTag(text) ?? []
    const { draft } = this
    const startsGame = draft?.tags.has(name) && (name === 'Event' || name === 'White')
    if (draft && (draft.lines.length > 0 || startsGame)) this.close()
    if (all === undefined) {
      this.openTag = text
      return ''
    }
    const game = this.open()
    game.length += all.length
    if (game.tags.size >= PGN_LIMITS.tags)
      game.problem ??= `it has more than ${PGN_LIMITS.tags} tags`
    else game.tags.set(name, quoted?.replace(/\\(["\\])/g, '$1') ?? others[0] ?? others[1] ?? '')
    return text.slice(all.length)
  }

  private open(): Draft {
    const blank = { length: 0, depth: 0, inComment: false, sawMoveOne: false, problem: null }
    return (this.draft ??= { line: this.lineNumber, tags: new Map(), lines: [], ...blank })
  }

  private append(draft: Draft, text: string): void {
    draft.length += text.length
    if (draft.length <= PGN_LIMITS.gameLength) draft.lines.push(text)
    else draft.problem ??= `it is longer than the limit of ${PGN_LIMITS.gameLength / 1024 ** 2} MB`
  }

  private close(hasResult = false): void {
    const { draft } = this
    this.draft = null
    if (draft === null) return
    const { line, tags, lines, problem } = draft
    const movetext = lines.join('\n')
    if (tags.size === 0 && problem === null && isProse(movetext, lines.length === 1 && !hasResult))
      return
    this.finished.push({
      index: this.count++,
      line,
      tags: Object.fromEntries(tags),
      movetext,
      problem,
    })
  }
}

/** A stray comment, or a title that merely starts like a game, as in "1. e4 for beginners". */
function isProse(text: string, couldBeTitle: boolean): boolean {
  const outside = text.replace(/\{[^}]*\}?|;.*/g, ' ').trim()
  return (
    outside === '' || (couldBeTitle && /^(\S+\s+){1,2}\p{L}{3,}(\s|$)/u.test(outside.slice(0, 200)))
  )
}
