// Ways to win that chess does not have.
import { given, type ChessFact } from '../vocabulary/facts'
import { pluralOf } from '../vocabulary/plural'
import { COLOURS, type Role } from '../vocabulary/types'
import { forSide, type Variant } from '../vocabulary/variant'
import { winnerBy } from './ending-facts'
import { alike, pseudoRoyalsOf, rolesWith } from './kinds'
import { ofBothSides, ofRoles, placesIn } from './stating'

const NUMBERS = 'one two three four five'.split(' ')

const fewLeft = (name: string, left: number): string =>
  left === 0
    ? `no ${name} left`
    : `only ${NUMBERS[left - 1] ?? left} ${left > 1 ? pluralOf(name) : name} left`

function extinctionFacts(variant: Variant): ChessFact[] {
  const { extinction, pieces, blast } = variant
  if (!extinction) return []
  const { kinds, value = 'loss', left = 0, othersKeep = 0, answerable, royal } = extinction
  const groups: [string, Role[]][] =
    kinds === 'all'
      ? [['piece', Object.keys(pieces)]]
      : kinds.map((role) => [role, alike(variant, role)])
  const reason = kinds === 'all' && left === 1 ? 'bare-king' : 'extinction'
  // A royal piece cannot be captured, but it can be blown up.
  const ends = !royal || blast
  return [
    ...groups.flatMap(([group, roles]) => [
      ...given('vitalGroup', { group, words: fewLeft(group, left) }),
      ...given('vital', ...roles.map((role) => ({ group, role }))),
    ]),
    ...(ends ? given('extinction', { left, othersKeep, answer: answerable ? 1 : 0, reason }) : []),
    ...(ends ? COLOURS : []).flatMap((colour) =>
      given('endingValue', { ending: 'extinction', colour, winner: winnerBy(value, colour) }),
    ),
    ...ofRoles('pseudoRoyal', pseudoRoyalsOf(variant)),
    ...(royal === true ? given('royalWhile', { most: left + 1 }) : []),
    ...ofBothSides('royalTogether', royal === 'together'),
    // A piece can become royal while it is attacked.
    ...ofBothSides('mayStayInCheck', royal),
  ]
}

function flagFacts(variant: Variant): ChessFact[] {
  const { flag, pieces } = variant
  if (!flag) return []
  const { squares, piece = 'any', count = 1, orBlocked = false, reply = false, safe = false } = flag
  return [
    ...given('flagRule', { count, orBlocked, reply, safe }),
    ...given('flagSquare', ...placesIn(variant, squares)),
    ...COLOURS.flatMap((colour) => {
      const bearer = forSide(piece, colour)
      const roles = bearer === 'any' ? Object.keys(pieces) : alike(variant, bearer)
      const name = count > 1 ? 'army' : bearer === 'any' ? 'piece' : bearer
      const isKing = rolesWith(variant, 'royal', colour).includes(bearer)
      return [
        ...given('flagPiece', ...roles.map((role) => ({ role, colour }))),
        ...given('flagBearer', { colour, name, isKing }),
      ]
    }),
  ]
}

/** In janggi, for moving second. */
export const BLACK_BONUS = 1.5

function tieBreakFacts({ tieBreak, pieces }: Variant): ChessFact[] {
  if (!tieBreak) return []
  if (tieBreak === 'white' || tieBreak === 'black') return given('drawOdds', { colour: tieBreak })
  const byPoints = tieBreak === 'points'
  return [
    ...Object.entries(pieces).flatMap(([role, { points = 0 }]) =>
      given('tiePoints', { role, points: byPoints ? points : 1 }),
    ),
    ...COLOURS.flatMap((colour) =>
      given('tieBonus', {
        colour,
        unit: tieBreak,
        points: byPoints && colour === 'black' ? BLACK_BONUS : 0,
      }),
    ),
  ]
}

export function goalFacts(variant: Variant): ChessFact[] {
  const { checks, mate, stalemate } = variant
  const all = (roles: readonly Role[]): Role[] => roles.flatMap((role) => alike(variant, role))
  return [
    ...extinctionFacts(variant),
    ...flagFacts(variant),
    ...tieBreakFacts(variant),
    ...(checks
      ? [...given('checkGoal', { count: checks }), ...given('convention', { name: 'check-counts' })]
      : []),
    // With no kind at all, every mate is a draw.
    ...(mate
      ? [
          ...ofRoles('cannotMate', all(mate.notBy)),
          ...ofRoles('checksInEarnest', ['', ...all(mate.needs)]),
        ]
      : []),
    ...(stalemate === 'fewer-pieces-win'
      ? given('stalemateByCount', { sign: -1, who: 'fewer' })
      : []),
    ...(stalemate === 'more-pieces-win' ? given('stalemateByCount', { sign: 1, who: 'more' }) : []),
  ]
}
