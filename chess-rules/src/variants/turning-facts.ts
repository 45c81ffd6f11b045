// Promotion beyond a pawn's usual one: limits, promotion in place, and pieces with two faces.
import { isFace } from '../vocabulary/equipment'
import { given, type ChessFact } from '../vocabulary/facts'
import { COLOURS, type Role } from '../vocabulary/types'
import type { Variant } from '../vocabulary/variant'
import { alike, faceOf, hasPockets, pawnsOf, promotionsOf, rolesWhere } from './kinds'
import { zoneOf } from './piece-facts'
import { ofRoles } from './stating'

function turnsOf(variant: Variant, role: Role): ChessFact[] {
  const { pieces, turnsBack, mustTurn, turnsOnCapture } = variant
  const asPawn = pawnsOf(variant).includes(role)
  const face = faceOf(variant, role)
  const [plain] = rolesWhere(
    variant,
    ({ letter }) => turnsBack && `+${letter}` === pieces[role]?.letter,
  )
  if (!face && !plain) return []
  return [
    ...(face ? given('turns', { role, becomes: face, sign: '+', asPawn }) : []),
    ...(face && asPawn ? given('limitless', { role, becomes: face }) : []),
    ...(plain ? given('turns', { role, becomes: plain, sign: '-', asPawn }) : []),
    ...(plain ? given('limitless', { role, becomes: plain }) : []),
    ...ofRoles('mustTurn', mustTurn ? [role] : []),
    ...ofRoles('turnsOnCapture', turnsOnCapture ? [role] : []),
  ]
}

const inPlaceFacts = (variant: Variant, role: Role): ChessFact[] =>
  COLOURS.flatMap((colour) => [
    ...given('inPlaceZone', ...zoneOf(variant, colour).map((square) => ({ role, colour, square }))),
    ...promotionsOf(variant, role, colour).flatMap((becomes) => {
      const letter = variant.pieces[becomes]?.letter.toLowerCase() ?? ''
      return given('promotesInPlace', { role, colour, becomes, letter })
    }),
  ])

export function turningFacts(variant: Variant): ChessFact[] {
  const { pieces, promotionLimits = {}, promotionInPlace } = variant
  const needsZone = rolesWhere(variant, isFace).length > 0 || hasPockets(variant)
  return [
    ...Object.keys(pieces).flatMap((role) => turnsOf(variant, role)),
    ...(needsZone ? COLOURS : []).flatMap((colour) =>
      given('turningZone', ...zoneOf(variant, colour).map((square) => ({ colour, square }))),
    ),
    ...(promotionInPlace ? pawnsOf(variant) : []).flatMap((role) => inPlaceFacts(variant, role)),
    ...Object.entries(promotionLimits).flatMap(([role, most]) =>
      given('promotionLimit', { becomes: alike(variant, role)[0] ?? role, most }),
    ),
  ]
}
