// What attacks what before the first move, worked out from a declaration. The productions would say
// the same, but compiling them for each preset on a screen takes seconds. This only decides what is on
// offer, and leaves out the rarer ways to capture, so it may miss an attack but invents none.
import { parseBetza, type Term } from '../variants/betza'
import { openFilesOf } from '../variants/board-facts'
import { startOf, type Start } from '../variants/start'
import { squaresIn } from '../variants/squares-in'
import { fileOf, rankOf, squareAt } from '../vocabulary/squares'
import type { Role, SquareName } from '../vocabulary/types'
import { forSide, type Variant } from '../vocabulary/variant'

export type Placed = Start['pieces'][number]

const adding =
  (betza: string) =>
  (terms: Term[]): Term[] => [...terms, ...parseBetza(betza)]

const riding = (term: Term): Term =>
  term.vectors.every(([dx, dy]) => Math.abs(dx * dy) === 2) ? { ...term, max: Infinity } : term

/** How the presets change the ways in which a kind captures. */
const CAPTURES: Readonly<Record<string, readonly [Role, (terms: Term[]) => Term[]]>> = {
  nightriders: ['knight', (terms) => terms.map(riding)],
  'camel-knights': ['knight', adding('C')],
  'bishop-sidestep': ['bishop', adding('W')],
  'cannon-rooks': ['rook', () => parseBetza('pR')],
  'amazon-queens': ['queen', adding('N')],
  'centaur-kings': ['king', adding('N')],
}

export const CHANGING_CAPTURES = [...Object.keys(CAPTURES), 'wrap-horizontal']

function wallsOf(variant: Variant): SquareName[] {
  const { files, ranks } = variant
  const inner = openFilesOf(variant).findLast(({ file }) => file <= Math.ceil(files / 3))
  const middle = [(ranks + 1) >> 1, (ranks >> 1) + 1]
  return inner
    ? middle.flatMap((rank) => [squareAt(inner.file, rank), squareAt(inner.mirror, rank)])
    : []
}

/** Each piece that one of the side to move could capture, with that piece. */
export function startAttacks(
  variant: Variant,
  presets: readonly string[],
): [attacker: Placed, victim: Placed][] {
  const { files, ranks, start } = variant
  const { pieces, holes } = startOf(variant)
  const standing = new Map(pieces.map((piece) => [piece.square, piece]))
  const barriers = [...holes, ...(presets.includes('walls') ? wallsOf(variant) : [])]
  const wraps = presets.includes('wrap-horizontal')
  const [colour, forward] = /\sb\b/.test(start) ? (['black', -1] as const) : (['white', 1] as const)

  /** The pieces on a line, nearest first, each with its distance. */
  function piecesAlong(from: SquareName, dx: number, dy: number, max: number): [Placed, number][] {
    const met: [Placed, number][] = []
    for (let n = 1; n <= Math.min(max, Math.max(files, ranks) - 1); n++) {
      const [across, rank] = [fileOf(from) + n * dx * forward, rankOf(from) + n * dy * forward]
      const file = wraps ? ((((across - 1) % files) + files) % files) + 1 : across
      if (file < 1 || file > files || rank < 1 || rank > ranks) break
      const square = squareAt(file, rank)
      if (square === from || barriers.includes(square)) break
      const piece = standing.get(square)
      if (piece) met.push([piece, n])
    }
    return met
  }

  function victimsOf({ role, square }: Placed): Placed[] {
    const { moves = '', region, neverJumpsOwnKind, sparesOwnKind } = variant.pieces[role] ?? {}
    const changes = Object.entries(CAPTURES).filter(
      ([id, [kind]]) => kind === role && presets.includes(id),
    )
    return changes
      .reduce((terms, [, [, change]]) => change(terms), parseBetza(forSide(moves, colour)))
      .filter(({ captures, isLame, isInitial }) => captures && !isLame && !isInitial)
      .flatMap(({ vectors, min, max, jump }) =>
        vectors.flatMap(([dx, dy]) => {
          const [first, second] = piecesAlong(square, dx, dy, max)
          const [victim, distance = 0] = (jump === 'none' ? first : second) ?? []
          if (jump !== 'none' && neverJumpsOwnKind && first?.[0].role === role) return []
          if (jump === 'grasshopper' && distance - 1 !== first?.[1]) return []
          return victim && victim.colour !== colour && distance >= min ? victim : []
        }),
      )
      .filter((victim) => !(sparesOwnKind && victim.role === role))
      .filter((victim) => !region || squaresIn(region, colour, variant).includes(victim.square))
  }

  // The walls of a start are not among its pieces, and may stand in any line.
  if (variant.walls) return []
  return pieces
    .filter((piece) => piece.colour === colour)
    .flatMap((piece) => victimsOf(piece).map((victim): [Placed, Placed] => [piece, victim]))
}
