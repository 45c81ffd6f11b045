import { cased } from '../vocabulary/equipment'
import { given, type ChessFact } from '../vocabulary/facts'
import { rankOf } from '../vocabulary/squares'
import { COLOURS, type Colour, type Role } from '../vocabulary/types'
import { forSide, type Variant, type VariantRules } from '../vocabulary/variant'
import { parseBetza } from './betza'
import { squaresIn } from './squares-in'
import { startOf } from './start'

type Trait = 'royal' | 'promotes' | 'resetsCount'

export const rolesWith = ({ pieces }: VariantRules, trait: Trait, colour: Colour): Role[] =>
  Object.keys(pieces).filter((role) => forSide(pieces[role]?.[trait] ?? false, colour))

/** What a side's piece may become. */
export function promotionsOf(variant: VariantRules, role: Role, colour: Colour): readonly Role[] {
  const promotes = forSide(variant.pieces[role]?.promotes ?? false, colour)
  if (typeof promotes !== 'boolean') return promotes
  const barred = COLOURS.flatMap((side) => rolesWith(variant, 'promotes', side))
  barred.push(...rolesWith(variant, 'royal', colour))
  return promotes ? Object.keys(variant.pieces).filter((other) => !barred.includes(other)) : []
}

const countAtStart = (variant: VariantRules, role: Role, colour: Colour): number =>
  startOf(variant).pieces.filter((piece) => piece.role === role && piece.colour === colour).length

/** Whether a side starts with at most one piece of a kind, and cannot get another by promoting. */
export const isUnique = (variant: VariantRules, role: Role, colour: Colour): boolean =>
  countAtStart(variant, role, colour) <= 1 &&
  Object.keys(variant.pieces).every((pawn) => !promotionsOf(variant, pawn, colour).includes(role))

export function kindFacts(variant: Variant): ChessFact[] {
  const royals = COLOURS.flatMap((colour) => rolesWith(variant, 'royal', colour))
  return Object.entries(variant.pieces)
    .sort(([a], [b]) => Number(royals.includes(a)) - Number(royals.includes(b)))
    .flatMap(([role, { letter, sanLetter = letter, look }], order) => [
      ...given('kind', { role, letter, sanLetter, look, order }),
      ...given(
        'pieceCode',
        ...COLOURS.map((colour) => ({ role, colour, letter: cased(letter, colour) })),
      ),
    ])
}

function sideFacts(variant: Variant, colour: Colour): ChessFact[] {
  const royals = rolesWith(variant, 'royal', colour)
  const [royal = '', second] = royals
  const ofSide = (role: Role): { role: Role; colour: Colour } => ({ role, colour })
  const isPlural = royals.some((role) => !isUnique(variant, role, colour))
  return [
    ...given('royal', ...royals.map(ofSide)),
    ...(royal ? given('royalName', { colour, name: second ? 'royal piece' : royal }) : []),
    ...(isPlural ? given('suspended', { rule: 'one-king' }) : []),
    ...given('resetsCount', ...rolesWith(variant, 'resetsCount', colour).map(ofSide)),
    ...Object.entries(variant.pieces).flatMap(([role, { region }]) =>
      (region === undefined ? [] : squaresIn(region, colour, variant)).flatMap((square) =>
        given('region', { role, colour, square }),
      ),
    ),
  ]
}

function promotionFacts(variant: Variant, role: Role): ChessFact[] {
  const { pieces, ranks, promotionZone = `*${ranks}`, optionalPromotion } = variant
  const choices = [...new Set(COLOURS.flatMap((colour) => promotionsOf(variant, role, colour)))]
  const letterOf = (becomes: Role): string => pieces[becomes]?.letter.toLowerCase() ?? ''
  return [
    ...given(
      'promotion',
      ...choices.map((becomes) => ({ role, becomes, letter: letterOf(becomes) })),
    ),
    ...COLOURS.flatMap((colour) => {
      const own = promotionsOf(variant, role, colour)
      if (own.length === 0) return []
      const zone = squaresIn(promotionZone, colour, variant).map((square) => ({
        role,
        colour,
        square,
      }))
      const lastRank = colour === 'white' ? ranks : 1
      const short = zone.filter(({ square }) => rankOf(square) !== lastRank)
      const barred = choices.filter((becomes) => !own.includes(becomes))
      return [
        ...given('promotionZone', ...zone),
        ...given('mayStay', ...(optionalPromotion ? short : [])),
        ...given('barredPromotion', ...barred.map((becomes) => ({ role, colour, becomes }))),
      ]
    }),
  ]
}

/** Whether no pawn starts on its first rank or its last, and none can go back. */
function pawnsGoForward(variant: Variant): boolean {
  const { pawn } = variant.pieces
  const isOnEdge = (square: string): boolean => [1, variant.ranks].includes(rankOf(square))
  return (
    pawn !== undefined &&
    COLOURS.flatMap((colour) => parseBetza(forSide(pawn.moves, colour))).every(({ vectors }) =>
      vectors.every(([, dy]) => dy >= 0),
    ) &&
    !startOf(variant).pieces.some(({ role, square }) => role === 'pawn' && isOnEdge(square))
  )
}

export function pieceFacts(variant: Variant): ChessFact[] {
  const { pieces, promotionLimits = {}, facingKings } = variant
  const promoting = COLOURS.flatMap((colour) => rolesWith(variant, 'promotes', colour))
  return [
    ...kindFacts(variant),
    ...COLOURS.flatMap((colour) => sideFacts(variant, colour)),
    ...Object.keys(pieces).flatMap((role) => promotionFacts(variant, role)),
    ...promoting.slice(0, 1).flatMap((role) => given('demotesTo', { role })),
    ...Object.entries(promotionLimits).flatMap(([becomes, most]) =>
      given('promotionLimit', { becomes, most }),
    ),
    ...(facingKings ? given('facingForbidden', { set: 'orthogonal' }) : []),
    ...(pawnsGoForward(variant) ? given('pawnsGoForward', { role: 'pawn' }) : []),
  ]
}
