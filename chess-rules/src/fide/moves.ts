import { rule } from '../vocabulary/registry'

export const journey = {
  route: '?route',
  piece: '?piece',
  role: '?role',
  colour: '?colour',
  from: '?from',
  to: '?to',
} as const

/** Every line of every piece, with the number of pieces on it. Moves and threats both start here. */
export const pieceOnLine = rule('')
  .has('?piece', 'piece', { role: '?role', colour: '?colour', square: '?from' })
  .otherwise('There is no piece on {from}.')
  .when('line', {
    role: '?role',
    colour: '?colour',
    enemy: '?enemy',
    from: '?from',
    to: '?to',
    path: '?path',
    screens: '?screens',
    moves: '?moves',
    captures: '?captures',
    route: '?route',
  })
  .otherwise('A {role} does not move from {from} to {to}.')
  .count('?blockers', (on) => on.when('piece', { square: { in: '?path' } }))

const ordinaryMove = rule('')
  .when('candidate', { move: '?move', ...journey, becomes: '?becomes' })
  .not('ownEffects', { route: '?route' })

export const moveRules = [
  pieceOnLine
    .named('fide/move')
    .describe('The {piece} can move to {to}.')
    .test('eq', '?moves', true)
    .otherwise('The {piece} can go to {to} only by capturing.')
    .test('eq', '?blockers', '?screens')
    .otherwise('The {blocker} is in the way.')
    .not('piece', { square: '?to' })
    .otherwise('The {blocker} is in the way.')
    .derive('route', journey),

  pieceOnLine
    .named('fide/attack')
    .describe('The {piece} attacks the {victim}.')
    .test('eq', '?captures', true)
    .otherwise('The {target} is in the way, and the {piece} cannot capture like that.')
    .test('le', '?blockers', '?screens')
    .otherwise('The {blocker} is in the way.')
    .test('ge', '?blockers', '?screens')
    .otherwise('The {piece} must jump a piece to capture the {target}, and there is none to jump.')
    .has('?victim', 'piece', { colour: '?enemy', square: '?to' })
    .derive('target', { ...journey, victim: '?victim', square: '?to' }),

  rule('fide/attacking-move').when('target', journey).derive('route', journey),

  rule('fide/plain-candidate')
    .when('route', journey)
    .not('promoting', { route: '?route' })
    .derive('candidate', { move: '?route', ...journey, becomes: '?role' }),

  rule('fide/promotion-rank')
    .when('route', { route: '?route', role: 'pawn', colour: '?colour', to: '?to' })
    .when('ownRank', { colour: '?colour', square: '?to', rank: 8 })
    .not('halted', { route: '?route' })
    .derive('promoting', { route: '?route' }),

  rule('fide/promotion')
    .describe('The {piece} can become a {becomes} on {to}.')
    .when('promoting', { route: '?route' })
    .when('route', journey)
    .when('promotion', { role: '?role', becomes: '?becomes', letter: '?letter' })
    .let('?move', 'concat', '?route', '?letter')
    .derive('candidate', { move: '?move', ...journey, becomes: '?becomes' }),

  rule('fide/halted-piece-stays')
    .when('halted', { route: '?route' })
    .derive('ownEffects', { route: '?route' }),

  ordinaryMove
    .named('fide/lift-mover')
    .derive('lift', { move: '?move', colour: '?colour', piece: '?piece', square: '?from' }),

  ordinaryMove.named('fide/put-mover').derive('put', {
    move: '?move',
    colour: '?colour',
    piece: '?piece',
    role: '?becomes',
    square: '?to',
  }),

  rule('fide/capture')
    .when('target', { route: '?route', colour: '?colour', victim: '?victim', square: '?square' })
    .not('halted', { route: '?route' })
    .when('candidate', { move: '?move', route: '?route' })
    .derive('capture', { move: '?move', colour: '?colour', victim: '?victim', square: '?square' }),

  rule('fide/lift-captured')
    .when('capture', { move: '?move', colour: '?colour', victim: '?victim', square: '?square' })
    .derive('lift', { move: '?move', colour: '?colour', piece: '?victim', square: '?square' }),
]
