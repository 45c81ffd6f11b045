// Betza notation, as Fairy-Stockfish and XBoard write it: `BN`, `mRcpR`, `fmWfceFifmnD`.

export type Vector = readonly [dx: number, dy: number]

/** One way to move, from its owner's side of the board. */
export interface Term {
  /** As written. */
  readonly text: string
  readonly vectors: readonly Vector[]
  readonly min: number
  /** `Infinity` for as far as the board goes. */
  readonly max: number
  readonly moves: boolean
  readonly captures: boolean
  /** A cannon lands anywhere beyond the piece that it jumps, and a grasshopper just beyond. */
  readonly jump: 'none' | 'cannon' | 'grasshopper'
  readonly isLame: boolean
  readonly isInitial: boolean
  readonly takesEnPassant: boolean
}

/** Each atom's leaps, as the longer side and then the shorter. */
// prettier-ignore
const ATOMS: Readonly<Record<string, readonly Vector[]>> = {
  W: [[1, 0]], F: [[1, 1]], D: [[2, 0]], N: [[2, 1]], A: [[2, 2]], H: [[3, 0]], G: [[3, 3]],
  C: [[3, 1]], L: [[3, 1]], Z: [[3, 2]], J: [[3, 2]],
  K: [[1, 0], [1, 1]], R: [[1, 0]], B: [[1, 1]], Q: [[1, 0], [1, 1]],
}
const RIDERS = 'RBQ'

const TERM = /([a-z]*)([A-Z])(\2|\d+)?|.+/gs

/** Two letters are read together if they are the same, or one is along a file and one along a rank. */
const DIRECTION = /([fbvlrs])\1|[fbvh][lrsh]|[lrsh][fbvh]|[fbvlrs]/g

/** Whether a vector lies on the side that a letter names, or on the line between the sides. */
const isOnSide = (letter: string, [dx, dy]: Vector): boolean =>
  ({ f: dy >= 0, b: dy <= 0, r: dx >= 0, l: dx <= 0 })[letter] ?? true

function leadsTowards(letter: string, vector: Vector): boolean {
  const [across, along] = vector.map(Math.abs) as [number, number]
  return ('fbv'.includes(letter) ? along >= across : across >= along) && isOnSide(letter, vector)
}

/** In a pair such as `fs`, the second letter is the way that the longer side of the leap goes. */
function goes([first = '', second = first]: string, vector: Vector): boolean {
  const [dx, dy] = vector
  const turn = dx * dy * (Math.abs(dy) - Math.abs(dx))
  if (first === 'h') return second === 'r' ? turn >= 0 : second === 'l' && turn <= 0
  return isOnSide(first, vector) && (second === 'h' || leadsTowards(second, vector))
}

function vectorsOf([long, short]: Vector, directions: readonly string[]): Vector[] {
  const signed = (n: number): number[] => (n === 0 ? [0] : [n, -n])
  const turned = (x: number, y: number): Vector[] =>
    signed(x).flatMap((dx) => signed(y).map((dy): Vector => [dx, dy]))
  return [...turned(long, short), ...(long === short ? [] : turned(short, long))].filter(
    (vector) => directions.length === 0 || directions.some((pair) => goes(pair, vector)),
  )
}

function termsOf(text: string, modifiers: string, atom: string, range: string): Term[] {
  const fail = (problem: string): never => {
    throw new Error(`in "${text}", ${problem}`)
  }
  const leaps = ATOMS[atom] ?? fail(`"${atom}" is not one of ${Object.keys(ATOMS).join(' ')}`)
  const unknown = /[^fbvlrshmcpgnie]/.exec(modifiers)
  if (unknown) fail(`"${unknown[0]}" is not one of the modifiers f b v l r s h m c p g n i e`)
  const has = (letter: string): boolean => modifiers.includes(letter)
  const max = Number(range) || (range || RIDERS.includes(atom) ? Infinity : 1)
  const jump = has('g') ? 'grasshopper' : has('p') ? 'cannon' : 'none'
  if (jump !== 'none' && max === 1) fail('only a piece that goes on in a line can jump, as in pR')
  if (has('p') && has('g')) fail('a jump is either p or g')
  if (has('h') && !/[fblr]h|h[lr]/.test(modifiers)) fail('h goes with a side, as in fhN')
  if (has('n') && max > 1) fail('only a single leap can be lame, as in nN')

  // Along ranks and files there is nothing to combine, so `fsW` is forward and sideways.
  const isStraight = leaps.length === 1 && leaps[0]?.[1] === 0
  const directions = modifiers.match(isStraight ? /[fbvlrs]/g : DIRECTION) ?? []
  const terms = leaps.map(([long, short]): Term => {
    // A lame leap in a straight line is a slide of exactly that length.
    const steps = has('n') && (short === 0 || short === long) ? long : 1
    return {
      text,
      vectors: vectorsOf([long / steps, short / steps], directions),
      min: jump === 'none' ? steps : 2,
      max: max * steps,
      moves: has('m') || !(has('c') || has('e')),
      captures: has('c') || has('e') || !has('m'),
      jump,
      isLame: has('n') && steps < long,
      isInitial: has('i'),
      takesEnPassant: has('e'),
    }
  })
  const leading = terms.filter(({ vectors }) => vectors.length > 0)
  return leading.length > 0 ? leading : fail('the directions leave no move')
}

/** Throws an `Error` whose message is a clause. */
export const parseBetza = (betza: string): Term[] =>
  [...betza.replace(/\s/g, '').matchAll(TERM)].flatMap(([text, modifiers, atom, range = '']) => {
    if (atom !== undefined) return termsOf(text, modifiers ?? '', atom, range)
    throw new Error(`"${text}" is not Betza notation, in which each move ends with a capital`)
  })
