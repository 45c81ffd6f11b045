// Repetitions that lose.
import { given, type ChessFact } from '../vocabulary/facts'
import { squaresOf } from '../vocabulary/squares'
import { COLOURS, type Role } from '../vocabulary/types'
import { DEFAULT_VARIANT, type Variant } from '../vocabulary/variant'
import { alike } from './kinds'
import { squaresIn } from './squares-in'
import { ofBothSides } from './stating'

/** A piece that may chase may be chased too, if it is royal or has not reached its further moves. */
function neverChasedFacts(variant: Variant, role: Role): ChessFact[] {
  const { royal, localMoves = [] } = variant.pieces[role] ?? {}
  const further = localMoves.find(({ to }) => to === undefined)
  if (!royal && !further) return []
  return COLOURS.flatMap((colour) => {
    const across = further && !royal ? squaresIn(further.from, colour, variant) : []
    return squaresOf(variant).flatMap((square) =>
      across.includes(square) ? [] : given('neverChased', { role, colour, square }),
    )
  })
}

export function repetitionFacts(variant: Variant): ChessFact[] {
  const { id, chase, repetitions } = variant
  return [
    ...ofBothSides('perpetualCheckLoses', variant.perpetualCheckLoses),
    ...ofBothSides('toAndFroLoses', variant.toAndFroLoses),
    ...ofBothSides('warnsOfRepetition', id !== DEFAULT_VARIANT && repetitions > 0),
    ...Object.entries(chase || {}).flatMap(([kind, worth]) =>
      alike(variant, kind).flatMap((role) => [
        ...given('chaseWorth', { role, worth }),
        ...(worth === 0 ? neverChasedFacts(variant, role) : []),
      ]),
    ),
  ]
}
