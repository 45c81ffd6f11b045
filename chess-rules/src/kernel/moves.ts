import { rule } from '../vocabulary/registry'
import { reach } from './strides'

export const journey = {
  route: '?route',
  piece: '?piece',
  role: '?role',
  colour: '?colour',
  from: '?from',
  to: '?to',
} as const

export const placedPiece = rule('')
  .has('?piece', 'piece', { role: '?role', colour: '?colour', square: '?from' })
  .otherwise('There is no piece on {from}.')

export const ownStride = {
  role: '?role',
  colour: '?colour',
  enemy: '?enemy',
  track: '?track',
  screens: '?screens',
  moves: '?moves',
  captures: '?captures',
} as const

/** Every line of every piece, with the number of pieces on it. Moves and threats both start here. */
export const pieceOnLine = placedPiece
  .when('stride', { ...ownStride, hop: false })
  .otherwise('A {role} does not move from {from} to {to}.')
  .when('reach', reach)
  .otherwise('A {role} does not move from {from} to {to}.')
  .count('?blockers', (on) => on.when('piece', { square: { in: '?path' } }))

/** `?zones` is 1 if the route ends where its piece promotes. */
export const routeAndZone = rule('')
  .when('route', journey)
  .count('?zones', (all) =>
    all.when('promotionZone', { role: '?role', colour: '?colour', square: '?to' }),
  )

const ordinaryMove = rule('')
  .when('weighed', { move: '?move' })
  .when('candidate', { move: '?move', ...journey, becomes: '?becomes' })
  .not('ownEffects', { route: '?route' })

export const moveRules = [
  pieceOnLine
    .named('kernel:move')
    .describe('The {piece} can move to {to}.')
    .test('eq', '?moves', true)
    .otherwise('The {piece} can go to {to} only by capturing.')
    .test('eq', '?blockers', '?screens')
    .otherwise('The {obstacles} {is|are} in the way.')
    .not('piece', { square: '?to' })
    .otherwise('The {blocker} is in the way.')
    .derive('route', journey),

  pieceOnLine
    .named('kernel:attack')
    .describe('The {piece} attacks the {victim}.')
    .test('eq', '?captures', true)
    .otherwise('The {target} is in the way, and the {piece} cannot capture like that.')
    .test('le', '?blockers', '?screens')
    .otherwise('The {obstacles} {is|are} in the way.')
    .test('ge', '?blockers', '?screens')
    .otherwise('The {piece} must jump a piece to capture the {target}, and there is none to jump.')
    .has('?victim', 'piece', { colour: '?enemy', square: '?to' })
    .derive('target', { ...journey, victim: '?victim', square: '?to' }),

  rule('kernel:attacking-move').when('target', journey).derive('route', journey),

  routeAndZone
    .named('kernel:plain-candidate')
    .test('eq', '?zones', 0)
    .derive('candidate', { move: '?route', ...journey, becomes: '?role' }),

  rule('kernel:halted-piece-stays')
    .when('halted', { route: '?route' })
    .derive('ownEffects', { route: '?route' }),

  ordinaryMove
    .named('kernel:lift-mover')
    .derive('lift', { move: '?move', colour: '?colour', piece: '?piece', square: '?from' }),

  ordinaryMove.named('kernel:put-mover').derive('put', {
    move: '?move',
    colour: '?colour',
    piece: '?piece',
    owner: '?colour',
    role: '?becomes',
    square: '?to',
  }),

  rule('kernel:capture')
    .when('target', { route: '?route', colour: '?colour', victim: '?victim', square: '?square' })
    .not('halted', { route: '?route' })
    .when('candidate', { move: '?move', route: '?route' })
    .derive('capture', { move: '?move', colour: '?colour', victim: '?victim', square: '?square' }),

  rule('kernel:lift-captured')
    .when('capture', { move: '?move', colour: '?colour', victim: '?victim', square: '?square' })
    .derive('lift', { move: '?move', colour: '?colour', piece: '?victim', square: '?square' }),
]
