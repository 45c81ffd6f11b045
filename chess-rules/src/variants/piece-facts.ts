import { cased, isFace } from '../vocabulary/equipment'
import { given, type ChessFact } from '../vocabulary/facts'
import { rankOf } from '../vocabulary/squares'
import { COLOURS, type Colour, type Role, type SquareName } from '../vocabulary/types'
import { forSide, type Variant } from '../vocabulary/variant'
import { parseBetza } from './betza'
import {
  alike,
  countAtStart,
  faceOf,
  isUnique,
  pawnsOf,
  promotionsOf,
  pseudoRoyalsOf,
  rolesWhere,
  rolesWith,
  sanLetterOf,
} from './kinds'
import { squaresIn } from './squares-in'
import { startOf } from './start'

export function kindFacts(variant: Variant): ChessFact[] {
  const royals = COLOURS.flatMap((colour) => rolesWith(variant, 'royal', colour))
  return Object.entries(variant.pieces)
    .sort(([a], [b]) => Number(royals.includes(a)) - Number(royals.includes(b)))
    .flatMap(([role, piece], order) => {
      const { letter, look, glyph } = piece
      const plain = rolesWhere(variant, (other) => isFace(piece) && `+${other.letter}` === letter)
      return [
        ...given('kind', { role, letter, sanLetter: sanLetterOf(piece), look, order }),
        ...given('sort', { role, sort: alike(variant, role)[0] ?? role }),
        ...given('face', ...plain.map((other) => ({ role, plain: other }))),
        ...COLOURS.flatMap((colour) => [
          ...given('pieceCode', { role, colour, letter: cased(letter, colour) }),
          ...(glyph ? given('glyph', { role, colour, text: forSide(glyph, colour) }) : []),
        ]),
      ]
    })
}

function sideFacts(variant: Variant, colour: Colour): ChessFact[] {
  const kings = rolesWith(variant, 'royal', colour)
  const royals = [...new Set([...kings, ...pseudoRoyalsOf(variant)])]
  const [royal = '', second] = new Set(royals.map((role) => alike(variant, role)[0]))
  const ofSide = (role: Role): { role: Role; colour: Colour } => ({ role, colour })
  const isPlural = kings.some((role) => !isUnique(variant, role, colour))
  const promoting = rolesWith(variant, 'promotes', colour)
  const own = promoting.filter((role) => countAtStart(variant, role, colour) > 0)
  const isCrownedLater = rolesWhere(variant, isFace).some((role) => kings.includes(role))
  return [
    ...given('royal', ...royals.map(ofSide)),
    ...(royal ? given('royalName', { colour, name: second ? 'royal piece' : royal }) : []),
    ...(isPlural ? given('suspended', { rule: 'one-king' }) : []),
    ...(isCrownedLater ? given('mayLackKing', { colour }) : []),
    ...given('resetsCount', ...rolesWith(variant, 'resetsCount', colour).map(ofSide)),
    ...(variant.capturesToPocket === 'unchanged'
      ? []
      : given('demotesTo', ...[...own, ...promoting].slice(0, 1).map(ofSide))),
  ]
}

export const zoneOf = (variant: Variant, colour: Colour): SquareName[] =>
  squaresIn(variant.promotionZone ?? `*${variant.ranks}`, colour, variant)

function promotionFacts(variant: Variant, role: Role): ChessFact[] {
  const { pieces, optionalPromotion, promotionInPlace } = variant
  const isPawn = pawnsOf(variant).includes(role)
  if (isPawn && promotionInPlace) return []
  const choices = [...new Set(COLOURS.flatMap((colour) => promotionsOf(variant, role, colour)))]
  const letterOf = (becomes: Role): string => pieces[becomes]?.letter.toLowerCase() ?? ''
  const face = isPawn ? faceOf(variant, role) : undefined
  return [
    ...given(
      'promotion',
      ...choices.map((becomes) => ({ role, becomes, letter: letterOf(becomes) })),
    ),
    ...(face ? given('promotion', { role, becomes: face, letter: '+' }) : []),
    ...COLOURS.flatMap((colour) => {
      if (!face && !rolesWith(variant, 'promotes', colour).includes(role)) return []
      const own = promotionsOf(variant, role, colour)
      const barred = choices.filter((becomes) => !own.includes(becomes))
      return [
        ...given(
          'promotionZone',
          ...zoneOf(variant, colour).map((square) => ({ role, colour, square })),
        ),
        ...(optionalPromotion ? given('mayStay', { role, colour }) : []),
        ...given('barredPromotion', ...barred.map((becomes) => ({ role, colour, becomes }))),
      ]
    }),
  ]
}

/** Whether no pawn can come to stand on its first rank or its last. */
function goesForward(variant: Variant, pawn: Role): boolean {
  const { pieces, ranks, optionalPromotion, noDeadEnds, pawnDropsOnFirstRank, pawnDropsInZone } =
    variant
  const isOnEdge = (square: string): boolean => [1, ranks].includes(rankOf(square))
  return (
    !pawnDropsOnFirstRank &&
    !variant.turnsBack &&
    Boolean(noDeadEnds || !(optionalPromotion || pawnDropsInZone)) &&
    COLOURS.flatMap((colour) => parseBetza(forSide(pieces[pawn]?.moves ?? '', colour))).every(
      ({ vectors }) => vectors.every(([, dy]) => dy >= 0),
    ) &&
    !startOf(variant).pieces.some(({ role, square }) => role === pawn && isOnEdge(square))
  )
}

export const pieceFacts = (variant: Variant): ChessFact[] => [
  ...kindFacts(variant),
  ...COLOURS.flatMap((colour) => sideFacts(variant, colour)),
  ...Object.keys(variant.pieces).flatMap((role) => promotionFacts(variant, role)),
  ...pawnsOf(variant).flatMap((role) =>
    goesForward(variant, role) ? given('pawnsGoForward', { role }) : [],
  ),
]
