// A start whose first rank is drawn. Its number has a digit for each of three lanes: the light
// squares, the dark ones, and the squares that those two leave.
import { given, type ChessFact } from '../vocabulary/facts'
import { fileOf, rankOf } from '../vocabulary/squares'
import type { Colour, Role } from '../vocabulary/types'
import type { Variant } from '../vocabulary/variant'
import { wholeFen } from './board-facts'
import { startOf } from './start'

/** A place in a lane that is left to the last lane. */
const FREE = ''
/** The king and its rooks, whose order among themselves is fixed. */
const CASTLER = '*'

/** Each order is a row of facts. */
const MOST_ORDERS = 720

type Order = readonly Role[]

function ordersOf(roles: Order): Order[] {
  if (roles.length === 0) return [[]]
  const orders: Order[] = []
  for (const role of new Set(roles)) {
    for (const rest of ordersOf(roles.toSpliced(roles.indexOf(role), 1)))
      orders.push([role, ...rest])
    if (orders.length > MOST_ORDERS)
      throw new Error(`the pieces that are in no pair have more than ${MOST_ORDERS} orders`)
  }
  return orders
}

function firstRankOf(variant: Variant): Role[] {
  const rankFor = (colour: Colour, rank: number): Role[] =>
    startOf(variant)
      .pieces.filter((piece) => piece.colour === colour && rankOf(piece.square) === rank)
      .sort((a, b) => fileOf(a.square) - fileOf(b.square))
      .map(({ role }) => role)
  const [white, black] = [rankFor('white', 1), rankFor('black', variant.ranks)]
  if (white.length === variant.files && white.join() === black.join()) return white
  throw new Error('both first ranks must be full, and the same')
}

/** The orders of the pieces that are in no pair. A king that castles stays between its rooks. */
function ordersOfRest({ castling }: Variant, rest: Order): Order[] {
  if (!castling) return ordersOf(rest)
  const { king = 'king', rook = 'rook', anyStart } = castling
  const castles = (role: Role): boolean => [king, rook].flat().includes(role)
  const castlers = rest.filter(castles)
  if (!anyStart || castlers.length !== 3 || castlers[1] !== king)
    throw new Error('castling needs "anyStart", and a king between two rooks that are in no pair')
  return ordersOf(rest.map((role) => (castles(role) ? CASTLER : role))).map((order) => {
    const left = [...castlers]
    return order.map((role) => (role === CASTLER ? (left.shift() ?? role) : role))
  })
}

/** Throws an `Error` whose message is a clause. */
export function shuffleFacts(variant: Variant): ChessFact[] {
  const { shuffle, files, castling, gating, pieces } = variant
  if (!shuffle) return []
  if (gating || Object.values(pieces).some(({ firstMoves }) => firstMoves))
    throw new Error('this does not go with "gating" or "firstMoves"')
  if (shuffle.length === 2 && shuffle[0]?.some((role) => shuffle[1]?.includes(role)))
    throw new Error('a kind of piece can be in only one pair')
  const rest = firstRankOf(variant)
  for (const role of shuffle.flat()) {
    if (!rest.includes(role)) throw new Error(`the first rank has too few of "${role}"`)
    rest.splice(rest.indexOf(role), 1)
  }
  // Each way to share the pairs out: the light squares' pieces, and the dark ones'.
  const shares = shuffle.reduce<(readonly [Order, Order])[]>(
    (all, [one, other]) =>
      [...new Set([one, other])].flatMap((role) =>
        all.map(([light, dark]): [Order, Order] => [
          [...light, role],
          [...dark, role === one ? other : one],
        ]),
      ),
    [[[], []]],
  )
  const spread = (roles: Order, places: number): Order[] =>
    ordersOf([...roles, ...Array<Role>(places - roles.length).fill(FREE)])
  const light = shares.map(([roles]) => spread(roles, files >> 1))
  const dark = shares.map(([, roles]) => spread(roles, (files + 1) >> 1))
  const others = ordersOfRest(variant, rest)

  // The share lies between the two shades in a number, so that each reads it as part of its digit.
  const perShare = light[0]?.length ?? 1
  const darkOrders = (dark[0] ?? []).flatMap((_, i) => dark.map((orders) => orders[i] ?? []))
  const lanes = [
    { lane: 'light', divisor: 1, orders: light.flat() },
    { lane: 'dark', divisor: perShare, orders: darkOrders },
    { lane: 'rest', divisor: perShare * darkOrders.length, orders: others },
  ]
  const [, between = '', after = ''] = /^[^/]*(\/.*\/|\/)[^[ ]*(.*)$/.exec(fenOf(variant)) ?? []
  return [
    ...given('starts', { count: perShare * darkOrders.length * others.length }),
    ...given('shuffled', { files: 0, rest: 0, white: '', black: '' }),
    ...given('shuffleFrame', {
      files,
      between,
      after: castling ? after.replace(/( [wb]) \S+/, '$1 KQkq') : after,
    }),
    ...lanes.flatMap(({ lane, divisor, orders }) => [
      ...given('shuffleLane', { lane, divisor, count: orders.length }),
      ...orders.flatMap((order, digit) =>
        order.flatMap((role, place) =>
          role === FREE ? [] : given('shuffleOrder', { lane, digit, place, role }),
        ),
      ),
    ]),
  ]
}

const fenOf = ({ start }: Variant): string => wholeFen(start.trim()).replace(/\s+/g, ' ')

/** How many numbered starts a variant has of its own. */
export const shuffleCount = (variant: Variant): number =>
  (shuffleFacts(variant)[0]?.value as { count: number } | undefined)?.count ?? 0
