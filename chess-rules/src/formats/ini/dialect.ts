// Fairy-Stockfish plays only part of Betza notation, and some of it in its own way. What it would
// play differently from us is refused. Each function throws an `Error` whose message is a clause.
import { parseBetza, type Term } from '../../variants/betza'
import { LARGEST_BOARD } from '../../vocabulary/squares'

const shapeOf = ({ vectors: [[dx, dy] = [0, 0]] }: Term): string =>
  [dx, dy].map(Math.abs).sort().join()

const isLeap = ({ max, isLame }: Term): boolean => max === 1 && !isLame

function requireSupported(term: Term): void {
  const { text, max, jump, isLame, isInitial, moves } = term
  const fail = (problem: string): never => {
    throw new Error(`in "${text}", ${problem}`)
  }
  const isUnit = ['0,1', '1,1'].includes(shapeOf(term))
  if (/\d\d/.test(text)) fail('a range has one digit')
  if (/n/.test(text) && !/[NAZJD]$/.test(text)) fail('only N, A, Z and D can be lame')
  if (jump !== 'none' && !isUnit) fail('only a move along a rank, a file or a diagonal can jump')
  if (jump === 'grasshopper' && max !== Infinity) fail('a grasshopper has no range')
  if (max > 1 && !isLame && !isUnit && shapeOf(term) !== '1,2')
    fail('only W, F and N can be repeated')
  if (isInitial && !moves) fail('a first move cannot capture')
}

/** Each place that a term reaches, with the line that it lies on. */
const placesOf = ({ vectors, min, max }: Term): [line: string, place: string][] =>
  vectors.flatMap(([dx, dy]) =>
    Array.from({ length: Math.min(max, LARGEST_BOARD) - min + 1 }, (_, i): [string, string] => [
      dx === 0 ? 'file' : dy === 0 ? 'rank' : [dx, dy].map(Math.abs).sort().join(),
      String([dx * (min + i), dy * (min + i)]),
    ]),
  )

/** There, a piece that has two ways to go along one line has both to every square that either reaches. */
function requireUnmixed(terms: readonly Term[]): void {
  const wayOf = ({ jump, isLame }: Term): string => (isLame ? 'lame' : jump)
  const reached = (some: readonly Term[]): Set<string> =>
    new Set(some.flatMap(placesOf).map(([, place]) => place))
  const riders = terms.filter((term) => !isLeap(term))
  for (const term of riders) {
    const lines = placesOf(term).map(([line]) => line)
    const own = reached(terms.filter((other) => isLeap(other) || wayOf(other) === wayOf(term)))
    const other = riders.find((one) =>
      placesOf(one).some(
        ([line, place]) =>
          lines.includes(line) &&
          !own.has(place) &&
          (term.jump === 'none' || !/^-?[01],-?[01]$/.test(place)) &&
          !term.isLame,
      ),
    )
    if (other)
      throw new Error(
        `"${term.text}" and "${other.text}" go along the same lines, but not equally far or the same ways`,
      )
  }
}

/** There, the later of two moves of one sort in one direction replaces the earlier, even if it goes less far. */
function requireUnreplaced(terms: readonly Term[]): void {
  const isLame = ({ text }: Term): boolean => text.includes('n')
  const sortOf = (term: Term): string =>
    term.jump !== 'none' ? 'jump' : term.max > 1 && !isLame(term) ? 'ride' : 'leap'
  const waysOf = (term: Term): string[] =>
    term.vectors.map(
      (vector) =>
        `${sortOf(term)} ${vector.map((part) => part * (isLame(term) ? term.min : 1)).join()}`,
    )
  terms.forEach((later, i) => {
    const isLess = (earlier: Term): boolean =>
      later.jump !== earlier.jump ||
      (sortOf(later) === 'leap' ? isLame(later) && !isLame(earlier) : later.max < earlier.max)
    const lost = terms
      .slice(0, i)
      .find(
        (earlier) => isLess(earlier) && waysOf(earlier).some((way) => waysOf(later).includes(way)),
      )
    if (lost) throw new Error(`"${later.text}" would cut "${lost.text}" short`)
  })
}

/** Without `e`, which only says that the piece is one of the `enPassantTypes`. */
export function ourBetza(theirs: string): string {
  const betza = theirs
    .replaceAll('e', '')
    .replace(/([a-z]*i[a-z]*)/g, (modifiers) =>
      /c/.test(modifiers) && !/m/.test(modifiers)
        ? modifiers
        : modifiers.replace(/c/g, '').replace(/^(?!.*m)/, 'm'),
    )
  const terms = parseBetza(betza)
  terms.forEach(requireSupported)
  for (const isInitial of [false, true])
    for (const power of ['moves', 'captures'] as const) {
      const alike = terms.filter((term) => term[power] && term.isInitial === isInitial)
      requireUnreplaced(alike)
      requireUnmixed([...new Map(alike.map((term) => [JSON.stringify(term), term])).values()])
    }
  return betza
}

/** The same moves, taking en passant wherever they capture and could not simply move. */
export function takingEnPassant(betza: string): string {
  const terms = parseBetza(betza)
  const placesWith = (text: string): string[] =>
    terms.flatMap((term) =>
      term.text === text ? placesOf(term).map(([, place]) => `${term.jump} ${place}`) : [],
    )
  const quiet = terms.flatMap((term) => (term.moves ? placesWith(term.text) : []))
  return [...new Set(terms.map(({ text }) => text))]
    .map((text) => {
      const places = placesWith(text)
      const own = places.filter((place) => !quiet.includes(place))
      if (own.length === 0) return text
      if (own.length === places.length && !text.includes('g')) return text.replace('c', 'ce')
      throw new Error(`"${text}" would take en passant on only some of its squares`)
    })
    .join('')
}

/** Whether a first move passes squares on which it could be taken en passant, and how. */
export function passageOf(betza: string): 'none' | 'walks' | 'other' {
  const first = parseBetza(betza).filter(({ isInitial }) => isInitial)
  const isOdd = (term: Term): boolean =>
    term.isLame ||
    term.jump !== 'none' ||
    term.max > 3 ||
    (term.max === 1 && /^(0,[23]|2,2|3,3)$/.test(shapeOf(term)))
  return first.some(isOdd) ? 'other' : first.some(({ max }) => max > 1) ? 'walks' : 'none'
}
