import { PGN_LIMITS } from './limits'
import { RESULT, resultOf, type ResultText } from './spelling'

export interface WrittenMove {
  readonly word: string
  readonly comments: string[]
  readonly nags: number[]
}

export interface MainLine {
  /** The comments before the first move. */
  readonly comments: string[]
  readonly moves: WrittenMove[]
  variations: number
  result: ResultText | null
  /** Why it stops early, if it does. */
  problem: string | null
}

const TOKEN = new RegExp(
  [
    '\\{(?<braced>[^}]*)(?<closed>\\}?)',
    ';(?<remark>.*)',
    '\\$(?<nag>\\d{1,3})',
    `(?<result>${RESULT})`,
    '(?<number>\\d{1,6}(?:[.…]+|(?=[\\s)]|$)|(?=[A-Za-z♔-♟].{0,3}\\d)))',
    '(?<bracket>[()])',
    '(?<word>[^\\s{}();$,]{1,40}(?:(?<=[18])\\([QRBNK]\\))?|\\S)',
  ].join('|'),
  'gu',
)

const NAGS = ['', '!', '?', '!!', '??', '!?', '?!']
const NULL_MOVE = /^(\p{Pd}{2}|Z0|@@@@)$/u
/** Evaluation signs, dots, and words that people write beside a move. */
const ASIDE =
  /^([\p{P}\p{Sm}□○⟳⊕△▲]+|[+#!?]*e\.?p\.?[+#!?]*|T?N|D|(check|stale)?mate|check|ch|white|black|resign(s|ed)|draw|agreed|wins)\.?$/iu

/** Reads the main line's words and comments. Variations are counted, and left out. */
export function readMainLine(movetext: string): MainLine {
  const line: MainLine = { comments: [], moves: [], variations: 0, result: null, problem: null }
  let depth = 0
  let afterNumber = -1
  for (const { groups = {}, index, 0: all } of movetext.matchAll(TOKEN)) {
    const { braced, closed, remark, nag, result, number, bracket, word } = groups
    const last = line.moves.at(-1)
    if (closed === '') line.problem = 'a comment opens with { and is never closed'
    else if (bracket === '(') {
      if (depth++ === 0) line.variations++
      if (depth > PGN_LIMITS.nesting)
        line.problem = `variations nest more than ${PGN_LIMITS.nesting} deep`
    } else if (bracket === ')') {
      if (depth > 0) depth--
      else if (index !== afterNumber) line.problem = 'a ) closes no variation'
    } else if (depth > 0) continue
    else if (number !== undefined) afterNumber = index + all.length
    else if (result !== undefined) line.result = resultOf(result)
    else if (nag !== undefined) last?.nags.push(Number(nag))
    else if (word === undefined) (last ?? line).comments.push(braced ?? remark ?? '')
    else {
      const [marks] = /[!?]{1,2}$/.exec(word) ?? []
      const isAside = ASIDE.test(word) && !NULL_MOVE.test(word) && word !== '}'
      const move = isAside
        ? last
        : { word: word.replace(/\((.)\)$/, '=$1').replace(/(?<!p)\.$/, ''), comments: [], nags: [] }
      if (marks) move?.nags.push(NAGS.indexOf(marks))
      if (!isAside && line.moves.push(move as WrittenMove) > PGN_LIMITS.plies) {
        line.problem = `it has more than ${PGN_LIMITS.plies} half-moves`
      }
    }
    if (line.problem !== null) return line
  }
  if (depth > 0) line.problem = 'a variation opens with ( and is never closed'
  return line
}

export const isNullMove = (word: string): boolean => NULL_MOVE.test(word)
