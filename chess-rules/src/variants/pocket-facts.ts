import { cased, isFace } from '../vocabulary/equipment'
import { given, type ChessFact } from '../vocabulary/facts'
import { COLOURS, type Role } from '../vocabulary/types'
import type { Variant } from '../vocabulary/variant'
import { faceOf, hasPockets, pawnsOf, rolesWhere } from './kinds'
import { squaresIn } from './squares-in'
import { startOf } from './start'
import { convention, ofBothSides, ofPiecesWith, ofRoles } from './stating'

function zoneFacts(variant: Variant, role: Role): ChessFact[] {
  const zones = [variant.dropZone ?? [], variant.pieces[role]?.dropZone ?? []].flat()
  return COLOURS.flatMap((colour) => {
    const [first, second = first] = zones.map((zone) => squaresIn(zone, colour, variant))
    const squares = first?.filter((square) => second?.includes(square))
    // A zone of no squares still needs a fact, to say that there is one.
    return (squares ? ['', ...squares] : []).flatMap((square) =>
      given('dropZone', { role, colour, square }),
    )
  })
}

function dropFacts(variant: Variant, role: Role): ChessFact[] {
  const { pieces, dropsEitherFace, mustDrop } = variant
  const faces = [role, (dropsEitherFace && faceOf(variant, role)) || []].flat()
  const most = pieces[role]?.mostPerFile ?? false
  return [
    ...COLOURS.flatMap((colour) =>
      faces.flatMap((becomes) =>
        given('droppable', {
          role,
          colour,
          becomes,
          letter: cased(pieces[becomes]?.letter ?? '', colour),
        }),
      ),
    ),
    ...(most === false ? [] : given('mostPerFile', { role, most })),
    ...ofRoles('mustDrop', mustDrop === true || mustDrop === role ? [role] : []),
  ]
}

function gateFacts(variant: Variant): ChessFact[] {
  const { gating, ranks } = variant
  if (!gating && rolesWhere(variant, (piece) => piece.firstMoves).length === 0) return []
  return [
    ...given('gateRank', { colour: 'white', rank: 1 }, { colour: 'black', rank: ranks }),
    ...ofBothSides('gates', gating),
  ]
}

export function pocketFacts(variant: Variant): ChessFact[] {
  if (!hasPockets(variant))
    return [...gateFacts(variant), ...ofPiecesWith(variant, 'dropMateLoses')]
  const { pieces, drops, capturesToPocket, pocketOrder = '' } = variant
  const kings = rolesWhere(variant, (piece) => piece.royal && !isFace(piece))
  const commoners = rolesWhere(variant, (piece) => !piece.royal && !isFace(piece))
  const roles = [...commoners, ...kings]
  const place = (role: Role): number =>
    `${pocketOrder} `.indexOf(pieces[role]?.letter ?? '') + 1 || -roles.indexOf(role)
  const held = startOf(variant).pockets.map(({ role }) => role)
  const pawns = pawnsOf(variant)
  return [
    ...convention('pockets', true),
    ...gateFacts(variant),
    ...given('pocketRank', ...roles.map((role) => ({ role, place: place(role) }))),
    ...ofRoles('pocketPlace', [...held, ...(capturesToPocket ? commoners : [])]),
    ...ofBothSides('pocketsCaptures', capturesToPocket),
    ...roles.flatMap((role) => [
      ...zoneFacts(variant, role),
      ...(drops ? dropFacts(variant, role) : []),
    ]),
    ...ofRoles('notOnFirstRank', variant.pawnDropsOnFirstRank ? [] : pawns),
    ...ofRoles('notInZone', variant.pawnDropsInZone ? [] : pawns),
    ...ofPiecesWith(variant, 'bothShades'),
    ...ofPiecesWith(variant, 'dropMateLoses'),
  ]
}
