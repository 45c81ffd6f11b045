// Small pieces of English, for the sentences of a variant's page.
import { articleOf } from '../notation/article'
import { squaresIn } from '../variants/squares-in'
import { fileName, fileOf, rankOf } from '../vocabulary/squares'
import { COLOURS, type Colour, type SquareName } from '../vocabulary/types'
import type { Region, VariantRules } from '../vocabulary/variant'

/** What is not a text says nothing. */
export type Said = string | false | 0 | undefined | readonly Said[]

export const sentences = (...said: readonly Said[]): string[] =>
  said.flatMap((one) => (typeof one === 'object' ? sentences(...one) : one || []))

export const listed = (words: readonly string[], last = 'and'): string =>
  words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`

export const capitalised = (text: string): string => text.replace(/^./u, (one) => one.toUpperCase())

export const a = (name: string): string => `${articleOf(name)} ${name}`

export const anyOf = (names: readonly string[]): string => a(listed(names, 'or'))

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`

export const sideName = ({ appearance }: VariantRules, colour: Colour): string =>
  appearance?.sides?.[colour] ?? capitalised(colour)

/** What holds for both sides is said once, and the rest under a side's name. */
export function bySide(variant: VariantRules, say: (colour: Colour) => Said): string[] {
  const said = { white: sentences(say('white')), black: sentences(say('black')) }
  const common = said.white.filter((one) => said.black.includes(one))
  return [
    ...common,
    ...COLOURS.flatMap((colour) =>
      said[colour]
        .filter((one) => !common.includes(one))
        .map((one) => `For ${sideName(variant, colour)}: ${one}`),
    ),
  ]
}

/** A square of a board with lines is a point. */
export const placeWord = ({ appearance }: VariantRules): string =>
  appearance?.board === 'points' ? 'point' : 'square'

const spanOf = (values: readonly number[]): [number, number] => [
  Math.min(...values),
  Math.max(...values),
]

/** Whole ranks next to each other, as their owner counts them. */
function rankWords(variant: VariantRules, squares: SquareName[], colour: Colour): string | null {
  const { files, ranks, appearance } = variant
  const [low, high] = spanOf(
    squares.map((square) => (colour === 'white' ? rankOf(square) : ranks + 1 - rankOf(square))),
  )
  const count = high - low + 1
  if (squares.length !== count * files) return null
  if (count === ranks) return 'the whole board'
  if (low === 1 && high === appearance?.river) return 'its own side of the river'
  if (high === ranks && low - 1 === appearance?.river) return 'the far side of the river'
  const some = count === 1 ? 'rank' : `${count} ranks`
  if (high === ranks) return `the last ${some}`
  if (low === 1) return `its first ${some}`
  return `${count === 1 ? `rank ${low}` : `ranks ${low} to ${high}`} from its own side`
}

function wordsFor(variant: VariantRules, region: Region, colour: Colour): string {
  const squares = squaresIn(region, colour, variant)
  const within = (side: Colour): string[] =>
    squaresIn(variant.appearance?.palace ?? '', side, variant)
  const palaces = COLOURS.flatMap(within)
  if (squares.length === 0) return `no ${placeWord(variant)}`
  if (squares.join() === within(colour).join()) return 'its palace'
  const isOnDiagonal = (_: SquareName, i: number): boolean => (i % 9) % 2 === 0
  if (palaces.length === 18 && squares.join() === palaces.filter(isOnDiagonal).join())
    return 'the diagonals of a palace'
  const [left, right] = spanOf(squares.map(fileOf))
  const [low, high] = spanOf(squares.map(rankOf))
  const isBox = squares.length > 2 && squares.length === (right - left + 1) * (high - low + 1)
  return (
    rankWords(variant, squares, colour) ??
    (isBox ? `${fileName(left)}${low} to ${fileName(right)}${high}` : listed(squares, 'or'))
  )
}

/** For one side, or else for both. */
export function regionWords(variant: VariantRules, region: Region, colour?: Colour): string {
  if (colour) return wordsFor(variant, region, colour)
  const [white, black] = COLOURS.map((side) => wordsFor(variant, region, side))
  if (white === black) return white ?? ''
  return `${white} for ${sideName(variant, 'white')}, and ${black} for ${sideName(variant, 'black')}`
}
