// Questions about a variant's pieces.
import { isFace } from '../vocabulary/equipment'
import { COLOURS, type Colour, type Role } from '../vocabulary/types'
import { forSide, type PieceDeclaration, type VariantRules } from '../vocabulary/variant'
import { startOf } from './start'

type Pieces = Pick<VariantRules, 'pieces'>

export const rolesWhere = (
  { pieces }: Pieces,
  holds: (piece: PieceDeclaration) => unknown,
): Role[] => Object.entries(pieces).flatMap(([role, piece]) => (holds(piece) ? role : []))

export const rolesWith = (
  variant: Pieces,
  trait: 'royal' | 'promotes' | 'resetsCount',
  colour: Colour,
): Role[] => rolesWhere(variant, (piece) => forSide(piece[trait] ?? false, colour))

/** The piece that SAN does not name, if there is one. */
export const pawnsOf = (variant: Pieces): Role[] =>
  rolesWhere(variant, ({ sanLetter }) => sanLetter === '')

export const sanLetterOf = ({ letter, sanLetter = letter.slice(-1) }: PieceDeclaration): string =>
  sanLetter

/** The kinds that count as one with this, with the one that is no face first. */
export function alike(variant: Pieces, role: Role): Role[] {
  const piece = variant.pieces[role]
  const isAlike = (other: PieceDeclaration): boolean =>
    !!piece && sanLetterOf(other) === sanLetterOf(piece)
  return [false, true].flatMap((face) =>
    rolesWhere(variant, (other) => isAlike(other) && isFace(other) === face),
  )
}

/** The promoted face that a piece turns to. A face has that of the piece that it has become. */
export function faceOf(variant: Pieces, role: Role): Role | undefined {
  const letter = variant.pieces[alike(variant, role)[0] ?? '']?.letter
  return rolesWhere(variant, (piece) => piece.letter === `+${letter}`).find((face) => face !== role)
}

/** What a side's piece may become by choice, as a pawn does. */
export function promotionsOf(variant: Pieces, role: Role, colour: Colour): readonly Role[] {
  const promotes = forSide(variant.pieces[role]?.promotes ?? false, colour)
  if (typeof promotes !== 'boolean') return promotes
  const barred = COLOURS.flatMap((side) => rolesWith(variant, 'promotes', side))
  barred.push(...rolesWith(variant, 'royal', colour), ...rolesWhere(variant, isFace))
  return promotes ? Object.keys(variant.pieces).filter((other) => !barred.includes(other)) : []
}

/** The kinds that are royal only while their side cannot spare one. */
export function pseudoRoyalsOf(variant: VariantRules): Role[] {
  const { extinction, pieces } = variant
  if (!extinction || !extinction.royal) return []
  return extinction.kinds === 'all'
    ? Object.keys(pieces)
    : extinction.kinds.flatMap((role) => alike(variant, role))
}

/** On the board and in the pocket. */
export function countAtStart(variant: VariantRules, role: Role, colour: Colour): number {
  const { pieces, pockets } = startOf(variant)
  return [...pieces, ...pockets].filter((piece) => piece.role === role && piece.colour === colour)
    .length
}

/** Whether a side starts with at most one piece of a kind, and cannot get another by promoting. */
export const isUnique = (variant: VariantRules, role: Role, colour: Colour): boolean =>
  countAtStart(variant, role, colour) <= 1 &&
  Object.keys(variant.pieces).every((pawn) => !promotionsOf(variant, pawn, colour).includes(role))

export const hasPockets = ({ drops, gating }: VariantRules): boolean => Boolean(drops || gating)

export const hasWalls = (variant: VariantRules): boolean =>
  Boolean(variant.walls) ||
  variant.blast === 'petrifying' ||
  rolesWhere(variant, (piece) => piece.petrifies).length > 0
