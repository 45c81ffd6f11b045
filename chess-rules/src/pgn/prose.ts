// Tells a line of moves from a title or a remark. A slip must not make a game pass for prose.
import { parseMove } from '../notation/san'
import { plainMove } from './spelling'

/** The start of a line shows what it is. */
const JUDGED = 200

const NUMBER = /^\d{1,4}[.…)]*$/
/** In any language's letters, or with a slip in it. */
const MOVE_SHAPE = /^(?:\p{Lu}\p{Ll}?)?[a-z]?\d?[-x@]?[a-z]\d\d?(?:=?\p{L})?$/u
/** Numeric and descriptive notation, which are not read, but are not prose either. */
const OTHER_NOTATION = /^(?:[1-8]{4}[1-4]?|[KQ]?(?:[PNBRQK]|Kt)[-x][KQ]?(?:[PNBRQK]|Kt)[1-8]?)$/

/** Spares most words of prose the slow tidying of a move. */
const MAY_BE_MOVE = /\d|^[oOОΟ]\p{Pd}?[oOОΟ]/u

const isMove = (word: string): boolean =>
  MAY_BE_MOVE.test(word) &&
  parseMove(plainMove(word).replace(/^[A-Z](?=.*[a-h][1-8])/, 'N')) !== null

const looksLikeMove = (word: string): boolean =>
  MOVE_SHAPE.test(word) ||
  OTHER_NOTATION.test(word) ||
  isMove(word) ||
  (MAY_BE_MOVE.test(word) && MOVE_SHAPE.test(plainMove(word)))

const isPlainWord = (word: string): boolean => /^\p{L}{3}/u.test(word) && !looksLikeMove(word)

/** Up to any comment, and without move numbers. */
const wordsOf = (line: string): string[] =>
  (line.slice(0, JUDGED).split(/[{;]/, 1)[0] ?? '')
    .split(/[\s,()]+|(?<=\d[.…]{1,3})(?![.…])/)
    .filter((word) => /[\p{L}\d]/u.test(word) && (!NUMBER.test(word) || OTHER_NOTATION.test(word)))

/** Whether two moves follow each other somewhere on it. */
export const holdsMoves = (line: string): boolean =>
  wordsOf(line).some(
    (word, i, words) => /\D/.test(word) && looksLikeMove(word) && looksLikeMove(words[i + 1] ?? ''),
  )

export function isPlainProse(line: string): boolean {
  const words = wordsOf(line)
  return /^\p{L}/u.test(line) && words.some(isPlainWord) && !words.some(isMove) && !holdsMoves(line)
}

/** Where on a line that is outside any game its moves start, or -1 if it starts none. */
export function movesStartIn(line: string): number {
  const words = wordsOf(line)
  const [first = ''] = words
  if (/^\d{1,4}[\s.…)]/.test(line) && !OTHER_NOTATION.test(line.slice(0, 4))) {
    // A year has the shape of a numeric move, so it takes two of those.
    const shapes = words.slice(0, 2).filter(looksLikeMove)
    const isScore = shapes.length > 1 || shapes.some((word) => /\D/.test(word))
    if (isScore || holdsMoves(line)) return 0
  }
  if (isMove(first) && !words.slice(1, 3).some(isPlainWord)) return 0
  const { index = -1 } = /(?<![\w.])1\./.exec(line.slice(0, JUDGED)) ?? {}
  if (index > 0 && holdsMoves(line.slice(index))) return index
  return holdsMoves(line) && 2 * words.filter(looksLikeMove).length > words.length ? 0 : -1
}

/** For one line with no result: whether it merely starts like a game, as "1. e4 for beginners" does. */
export function isTitle(line: string): boolean {
  const words = wordsOf(line)
  return words.slice(0, 2).some(isPlainWord) && !holdsMoves(line)
}
