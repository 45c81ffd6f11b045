// What each kind of piece is worth. It is a hint for players, and decides nothing.
import type { Rulebook } from '../packs/rulebook'
import type { Role } from '../vocabulary/types'
import { engineOf } from './engine'
import type { Game } from './game'
import { kindReaches, type KindReach } from './kind-reaches'

export interface KindPoints {
  readonly role: Role
  readonly points: number
}

const KNIGHT_POINTS = 3
const CUSTOMARY = new Map(
  Object.entries({ pawn: 1, knight: KNIGHT_POINTS, bishop: 3, rook: 5, queen: 9, king: 0 }),
)

/** The chance that a square is empty. With it, the estimate gives the usual pieces their usual points. */
const EMPTY = 0.74

function chanceOfUse({ path, screens, hop, moves, captures }: KindReach): number {
  if (path.length < screens) return 0
  const placesForScreen = screens > 0 && !hop ? path.length : 1
  const isOpen = placesForScreen * (1 - EMPTY) ** screens * EMPTY ** (path.length - screens)
  return moves && captures ? isOpen : isOpen / 2
}

/** From its mobility, against that of a knight on the same board. */
function estimate({ blank, description: { files, ranks } }: Rulebook, role: Role): number {
  if (blank.values('royal').some((royal) => royal.role === role)) return 0
  const reaches = kindReaches(blank, { role, colour: 'white' })
  const mobility = reaches.reduce((sum, reach) => sum + chanceOfUse(reach), 0)
  const knightLeaps = 4 * ((files - 1) * (ranks - 2) + (files - 2) * (ranks - 1))
  return Math.max(1, Math.round((KNIGHT_POINTS * mobility) / Math.max(knightLeaps, files * ranks)))
}

const known = new WeakMap<Rulebook, readonly KindPoints[]>()

/** The points that the variant counts, or else the customary ones, or else an estimate. In the order of the kinds. */
export function pointsOf(game: Game): readonly KindPoints[] {
  const { rulebook } = engineOf(game)
  const declared = new Map(rulebook.blank.values('tiePoints').map((one) => [one.role, one.points]))
  const points =
    known.get(rulebook) ??
    rulebook.description.kinds.map(({ role }) => ({
      role,
      points: declared.get(role) ?? CUSTOMARY.get(role) ?? estimate(rulebook, role),
    }))
  known.set(rulebook, points)
  return points
}
