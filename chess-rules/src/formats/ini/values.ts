// The forms of an option's value. Each reader throws an `Error` whose message follows the option's name.
import { quoted } from '../../vocabulary/errors'
import { ANY_BOARD, fileOf, isSquare, LARGEST_BOARD } from '../../vocabulary/squares'
import type { PieceType } from './piece-types'
import { ALL_SQUARES, ANY_TYPE, type Settings, type Squares } from './settings'

export interface Form<T> {
  /** For the table in the docs. */
  readonly words: string
  readonly read: (text: string, settings: Settings) => T
}

function fail(text: string, wanted: string): never {
  throw new Error(`must be ${wanted}, and not ${quoted(text)}`)
}

const form = <T>(
  words: string,
  read: (text: string, settings: Settings) => T | undefined,
): Form<T> => ({
  words,
  read: (text, settings) => read(text, settings) ?? fail(text, words),
})

export const oneOf = <const T extends string>(...choices: T[]): Form<T> =>
  form(choices.join(', ').replace(/, (?=\w+$)/, ' or '), (text) =>
    choices.find((one) => one === text),
  )

export const yesOrNo = form('true or false', (text) =>
  text === 'true' ? true : text === 'false' ? false : undefined,
)

export const upTo = (most: number, least = 0): Form<number> =>
  form(`a number from ${least} to ${most}`, (text) =>
    /^\d+$/.test(text) && least <= Number(text) && Number(text) <= most ? Number(text) : undefined,
  )

export const rankNumber = upTo(LARGEST_BOARD, 1)

export const file = form('a file, from a to l or from 1 to 12', (text) => {
  const number = /^[a-z]$/i.test(text)
    ? fileOf(text.toLowerCase())
    : /^\d+$/.test(text)
      ? Number(text)
      : 0
  return number >= 1 && number <= LARGEST_BOARD ? number : undefined
})

export const anyText = form('a FEN', (text) => text)

export const castlingLetters = form('some of KQkq, or -', (text) =>
  /^(-|[KQkq\s]+)$/.test(text) ? [...new Set(text.replace(/[-\s]/g, ''))].join('') : undefined,
)

const SQUARES = 'squares such as e4, *8 or d*, or -'

export const squares = form<Squares>(SQUARES, (text) => {
  const terms = new Set(text === '-' ? [] : text.split(/\s+/))
  for (const term of terms)
    if (!/^\*\*?$/.test(term) && !isSquare(term.replace(/^\*/, 'a').replace(/\*$/, '1'), ANY_BOARD))
      fail(term, SQUARES)
  return ALL_SQUARES.filter((square) =>
    [square, `*${square.slice(1)}`, `${square.charAt(0)}*`, '*', '**'].some((term) =>
      terms.has(term),
    ),
  )
})

function typeOf(letter: string, { letters }: Settings): PieceType {
  const type = Object.keys(letters).find((one) => letters[one] === letter.toUpperCase())
  if (type !== undefined) return type
  throw new Error(`names ${quoted(letter)}, which is not the letter of a piece in this game`)
}

const typesIn = (text: string, settings: Settings): PieceType[] =>
  text === '-'
    ? []
    : [...new Set(text.replace(/\s/g, ''))].map((letter) => typeOf(letter, settings))

export const types = form<readonly PieceType[]>('letters of pieces, or -', typesIn)

export const typesOrAll = form<readonly PieceType[]>(
  'letters of pieces, * or -',
  (text, settings) => (text === ANY_TYPE ? [ANY_TYPE] : typesIn(text, settings)),
)

export const type = form('the letter of a piece, or -', (text, settings) =>
  text === '-' ? '' : text.length === 1 ? typeOf(text, settings) : undefined,
)

export const typeOrAny = form('the letter of a piece, * or -', (text, settings) =>
  text === ANY_TYPE ? ANY_TYPE : type.read(text, settings),
)

/** Pairs such as `p:g s:g`, which are added to those of the parent. */
export const pairs = <T>(words: string, value: Form<T>): Form<Record<PieceType, T>> =>
  form(words, (text, settings) => {
    const terms = text === '-' ? [] : text.replace(/\s+/g, ' ').replace(/ ?: ?/g, ':').split(' ')
    return Object.fromEntries(
      terms.map((term) => {
        const [, letter, second] = /^(.):(.+)$/.exec(term) ?? []
        if (letter === undefined || second === undefined) fail(term, words)
        return [typeOf(letter, settings), value.read(second, settings)]
      }),
    )
  })
