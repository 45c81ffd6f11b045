import type { Term, Vector } from '../variants/betza'
import { counted } from './phrases'

/** From the mover's own side of the board. */
function straightWords(vectors: readonly Vector[]): string[] {
  const has = (x: number, y: number): boolean =>
    vectors.some(([dx, dy]) => Math.sign(dx) === x && Math.sign(dy) === y)
  const pair = (y: number, both: string, one: string): string[] =>
    has(-1, y) && has(1, y)
      ? [both]
      : [has(-1, y) ? `${one}left` : [], has(1, y) ? `${one}right` : []].flat()
  const straight = [
    has(0, 1) ? 'forward' : [],
    has(0, -1) ? 'backward' : [],
    pair(0, 'sideways', ''),
  ].flat()
  const diagonal = [
    ...pair(1, 'diagonally forward', 'diagonally forward to the '),
    ...pair(-1, 'diagonally backward', 'diagonally backward to the '),
  ]
  const isAllStraight = has(0, 1) && has(0, -1) && has(1, 0) && has(-1, 0)
  const isAllDiagonal = has(1, 1) && has(1, -1) && has(-1, 1) && has(-1, -1)
  if (isAllStraight && isAllDiagonal) return ['in any direction']
  return [
    ...(isAllStraight ? ['along a rank or file'] : straight),
    ...(isAllDiagonal ? ['diagonally'] : diagonal),
  ]
}

/** Such as "2 forward and 1 to either side". */
function obliqueWords(vectors: readonly Vector[]): string[] {
  const ways = vectors.map(([dx, dy]) => {
    const isMirrored = vectors.some(([x, y]) => x === -dx && y === dy)
    const side = isMirrored ? 'either side' : dx < 0 ? 'the left' : 'the right'
    return `${Math.abs(dy)} ${dy > 0 ? 'forward' : 'backward'} and ${Math.abs(dx)} to ${side}`
  })
  return [...new Set(ways)]
}

/** A lame leaper walks straight at first, and then diagonally. */
function blockWords(long: number, short: number, place: string): string {
  if (short === 0 || short === long)
    return `, unless a piece stands on ${long === 2 ? 'the' : 'a'} ${place} between`
  const spot = long === 2 ? `the ${place} where it turns` : `a ${place} that it passes`
  return `: ${long - short} straight and then ${short} diagonally outward, unless a piece stands on ${spot}`
}

function sidesOf([dx, dy]: Vector): [long: number, short: number] {
  const [x, y] = [Math.abs(dx), Math.abs(dy)]
  return [Math.max(x, y), Math.min(x, y)]
}

function wayWords({ vectors, min, max, jump, isLame }: Term, place: string): string {
  const [long, short] = sidesOf(vectors[0] ?? [0, 0])
  const isStraight = short === 0 || short === long
  const oblique = vectors.length === 8 ? '' : ` (${obliqueWords(vectors).join(', or ')})`
  const where = isStraight ? ` ${straightWords(vectors).join(', or ')}` : oblique
  const leap = isStraight ? counted(long, place) : `${long} by ${short} ${place}s`
  if (long > 1 && max === 1)
    return `with a leap of ${leap}${where}${isLame ? blockWords(long, short, place) : ''}`
  const far =
    long > 1
      ? `with ${max === Infinity ? 'any number of' : `up to ${max}`} leaps of ${leap} in a line`
      : max === Infinity
        ? 'any distance'
        : `${min === max || max === 1 ? '' : 'up to '}${counted(max, place)}`
  if (jump === 'cannon') return `${far}${where}, by jumping exactly one piece`
  if (jump === 'grasshopper') return `${far}${where}, to land just beyond the first piece it meets`
  return `${far}${where}${min > 1 ? ', if nothing is in the way' : ''}`
}

const deedOf = ({ moves, captures }: Term): string =>
  moves && captures ? 'moves or captures' : moves ? 'moves' : 'captures'

/** Clauses such as "captures 1 square diagonally forward". Terms that differ only in direction share one. */
export function moveClauses(terms: readonly Term[], place: string): string[] {
  const merged = new Map<string, Term>()
  for (const term of terms) {
    const { text: _text, vectors, ...powers } = term
    const [long, short] = sidesOf(vectors[0] ?? [0, 0])
    const key = JSON.stringify([powers, long, short % long, String(term.max)])
    const all = [...(merged.get(key)?.vectors ?? []), ...vectors]
    merged.set(key, { ...term, vectors: [...new Map(all.map((v) => [String(v), v])).values()] })
  }
  return [...merged.values()].map((term) => `${deedOf(term)} ${wayWords(term, place)}`)
}
