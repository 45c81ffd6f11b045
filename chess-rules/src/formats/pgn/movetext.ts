import { PGN_LIMITS } from './limits'
import { ANY_RESULT, BULLET, LONE_RESULT, RESULT, scoreOf } from './score'
import { isSign, nagOf, signsAfter } from './signs'
import { takeStepMark } from './steps'

/** A move number as it was written. */
export interface WrittenNumber {
  readonly value: number
  /** With no dot, it may be no move number at all. */
  readonly isBare: boolean
  /** Three dots say that Black is to move. */
  readonly isBlacks: boolean
}

export interface WrittenMove {
  readonly word: string
  readonly number: WrittenNumber | null
  /** A comma stands before it, as between the steps of a turn. */
  readonly isJoined: boolean
  readonly comments: string[]
  readonly nags: number[]
  /** Those that stand after it. */
  readonly variations: WrittenLine[]
}

export interface WrittenLine {
  /** The comments before the first move. */
  readonly comments: string[]
  readonly moves: WrittenMove[]
}

export interface MainLine extends WrittenLine {
  score: string | null
  /** Why it stops early, if it does. */
  problem: string | null
  /** It stops inside a comment or a variation, and no result comes after that. */
  breaksOff: boolean
  /** The first comment that seems to have swallowed moves of the game. */
  swallowed: string | null
}

const TOKEN = new RegExp(
  [
    `^[ \\t]{0,80}(?<escaped>(?:%|\`{3}).*|${BULLET})`,
    '\\{(?<braced>[^}]*)(?<closed>\\}?)',
    ';(?<remark>.*)',
    '\\$(?<nag>\\d{1,3})',
    `(?<result>${LONE_RESULT}|${RESULT})`,
    '(?<number>[1-9]\\d{0,5}|0(?=\\.))(?<dots>[.…]+|(?=[\\s)]|$)|(?=[A-Za-z♔-♟].{0,3}\\d))',
    '(?<bracket>[()])',
    '(?<comma>,)',
    '(?<word>[^\\s{}();$,]{1,40}(?:(?<=[a-l]\\d\\d?)\\([A-Z]\\)[+#!?]{0,4})?|[^\\s,])',
  ].join('|'),
  'gmu',
)

const NULL_MOVE = /^(\p{Pd}{2}|Z0|@@@@)$/u

/** These only repeat what the move says, or part one move from the next. */
const SILENT = /^(?:[\p{P}+|>]+|[+#!?]*e\.?p\.?[+#!?]*|ch\.?|check\.?)$/iu
/** Signs and words that people write beside a move. They are kept as its comment. */
const ASIDE =
  /^(?:[\p{P}\p{Sm}□○⟳⊕△▲]+|D|(?:check|stale)?mate|white|black|resign(?:s|ed)|draw|agreed|wins|won|result:?)[.!]?$/iu

/** Brackets that start with no such word, and no move number, hold a remark. */
const MAY_BE_MOVE = /[a-l]\d|^[O0]\p{Pd}?[O0]/iu

/** A line whose end has not been reached. */
interface OpenLine {
  readonly line: WrittenLine
  /** Where its bracket stands. */
  readonly start: number
  /** What stands before its first move, and is meant for that. */
  readonly early: Pick<WrittenMove, 'nags' | 'variations'>
  /** The number that waits for its move, and where it ends. */
  number: (WrittenNumber & { readonly end: number }) | null
  followsComma: boolean
  holdsMoves: boolean
}

const opening = (line: WrittenLine, start: number): OpenLine => ({
  ...{ line, start, early: { nags: [], variations: [] } },
  ...{ number: null, followsComma: false, holdsMoves: false },
})

class MovetextReader {
  private readonly main: MainLine = {
    ...{ comments: [], moves: [] },
    ...{ score: null, problem: null, breaksOff: false, swallowed: null },
  }
  private open = opening(this.main, 0)
  /** The lines around the open one, from the main line in. */
  private readonly outer: OpenLine[] = []

  constructor(
    private readonly movetext: string,
    private readonly partings: RegExp | null,
  ) {}

  read(): MainLine {
    const { main, movetext, outer } = this
    for (const { groups = {}, index, 0: all } of movetext.matchAll(TOKEN)) {
      const { escaped, braced, closed, remark, bracket, comma } = groups
      if (comma) this.open.followsComma = true
      else if (closed === '') this.stop('a comment opens with { and is never closed', index)
      else if (main.score !== null && (braced ?? remark ?? escaped) === undefined) {
        // The splitter lets only a remark follow the result.
        this.comment(movetext.slice(index))
        break
      } else if (bracket) this.bracket(bracket, index)
      else if (escaped === undefined) this.token(groups, index + all.length)
      if (main.problem !== null) return main
    }
    if (outer.length > 0)
      this.stop('a variation opens with ( and is never closed', (outer[1] ?? this.open).start)
    else this.dropNumber()
    return main
  }

  private stop(problem: string, from: number): void {
    this.main.problem = problem
    this.main.breaksOff = !ANY_RESULT.test(this.movetext.slice(from).trimEnd().slice(-12))
  }

  private bracket(bracket: string, index: number): void {
    const { main, open, outer } = this
    if (bracket === '(') {
      this.open = opening({ comments: [], moves: [] }, index)
      if (outer.push(open) > PGN_LIMITS.nesting)
        main.problem = `variations nest more than ${PGN_LIMITS.nesting} deep`
    } else if (outer.length > 0) this.closeVariation(index)
    else if (index === open.number?.end) open.number = { ...open.number, isBare: false }
    else main.problem = 'a ) closes no variation'
  }

  private closeVariation(end: number): void {
    const { line, start, early, holdsMoves } = this.open
    const around = (this.open = this.outer.pop() as OpenLine)
    if (!holdsMoves) {
      const inside = this.movetext.slice(start + 1, end).trim()
      if (inside) this.comment(/^\{[^{}]*\}$/.test(inside) ? inside.slice(1, -1) : `(${inside})`)
      return
    }
    around.holdsMoves = true
    const { variations } = around.line.moves.at(-1) ?? around.early
    for (const variation of line.moves.length > 0 ? [line] : early.variations)
      variations.push(variation)
  }

  private token(groups: Partial<Record<string, string>>, end: number): void {
    const { braced, remark, nag, result, number, dots = '', word } = groups
    if (word !== undefined)
      for (const step of this.partings ? word.split(this.partings) : [word]) this.word(step)
    else if (nag !== undefined) this.annotate(Number(nag), `$${nag}`)
    else if (result !== undefined && this.outer.length > 0) this.comment(result)
    else if (result !== undefined) {
      this.dropNumber()
      this.main.score = scoreOf(result)
    } else if (number === undefined) this.remark(braced ?? remark ?? '', remark === undefined)
    else if (dots === '' && this.open.number !== null) this.move(number)
    else {
      this.dropNumber()
      this.open.number = {
        value: Number(number),
        isBare: !dots,
        isBlacks: /…|\.{3}/.test(dots),
        end,
      }
    }
  }

  /** A bare number that no move follows is a word like any other, unless the game stops there. */
  private dropNumber(): void {
    const { number } = this.open
    this.open.number = null
    if (number?.isBare && number.value > 999) this.move(String(number.value))
  }

  private word(word: string): void {
    // After a move number, it is a piece that has come apart from its square.
    if (this.open.number !== null && /^(N|D|\?)$/.test(word)) this.move(word)
    else if (isSign(word)) this.sign(word)
    else if (NULL_MOVE.test(word) || word === '}') this.move(word)
    else if (SILENT.test(word)) {
      const [marks] = /[!?]{1,2}$/.exec(word) ?? []
      if (marks) this.sign(marks)
    } else if (ASIDE.test(word)) this.comment(word)
    else {
      this.move(word.replace(/(?<!p)\.$/, ''))
      for (const sign of signsAfter(word)) this.sign(sign)
    }
  }

  private move(word: string): void {
    const { open, main } = this
    const { line, number, followsComma } = open
    open.number = null
    open.followsComma = false
    if (line.moves.length === 0)
      open.holdsMoves ||= number?.isBare === false || MAY_BE_MOVE.test(word) || NULL_MOVE.test(word)
    const isJoined = followsComma && number === null
    const notes = line.moves.length === 0 ? open.early : { nags: [], variations: [] }
    line.moves.push({ word, number, isJoined, comments: [], ...notes })
    if (main.moves.length > PGN_LIMITS.plies)
      throw new Error(`it has more than ${PGN_LIMITS.plies} half-moves.`)
  }

  private sign(sign: string): void {
    const nag = nagOf(sign)
    if (nag === undefined) this.comment(sign)
    else this.annotate(nag, sign)
  }

  private annotate(nag: number, asWritten: string): void {
    const { line, early } = this.open
    const last = line.moves.at(-1)
    if (last || line !== this.main) (last ?? early).nags.push(nag)
    else this.comment(asWritten)
  }

  /** A } that was forgotten, or a ; between moves, turns moves into a comment. */
  private remark(text: string, isBraced: boolean): void {
    const isSuspect = isBraced
      ? /\d\.[^{]{2,200}\{/.test(text.slice(0, text.indexOf('{') + 1).slice(-200))
      : /^\s?\d{1,4}\./.test(text)
    if (isSuspect && this.outer.length === 0) this.main.swallowed ??= text
    const marked = takeStepMark(text)
    const step = marked && this.open.line.moves.at(-1 - marked.back)
    if (!step) return this.comment(text)
    step.comments.push(marked.rest)
    for (const nag of marked.nags) step.nags.push(nag)
  }

  private comment(text: string): void {
    const { line } = this.open
    ;(line.moves.at(-1) ?? line).comments.push(text)
  }
}

/** Reads a game's words and comments, with those of its variations. */
export const readMainLine = (movetext: string, partings: RegExp | null): MainLine =>
  new MovetextReader(movetext, partings).read()

export const isNullMove = (word: string): boolean => NULL_MOVE.test(word)
