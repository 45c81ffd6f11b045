import { rule } from '../vocabulary/registry'
import { pieceOnLine } from './moves'

export const threat = {
  colour: '?colour',
  square: '?square',
  attacker: '?attacker',
  path: '?path',
  blockers: '?blockers',
  screens: '?screens',
} as const

export const exposure = { move: '?move', ...threat } as const

const king = rule('').has('?king', 'piece', { role: 'king', colour: '?colour', square: '?square' })

/** Every enemy line that ends on a king, however many pieces stand on it. */
export const threatOnKing = king.when('threat', threat)

const kingLanding = rule('').when('put', {
  move: '?move',
  role: 'king',
  colour: '?colour',
  square: '?square',
})

const ownKingEndangered = rule('')
  .when('endangers', exposure)
  .not('castling', { move: '?move' })
  .when('candidate', { move: '?move', colour: '?colour', role: '?role', from: '?from' })

const unsafe = { move: '?move', reason: 'king-safety' } as const

export const kingSafetyRules = [
  king.named('fide/watch-king').derive('watched', { colour: '?colour', square: '?square' }),
  kingLanding
    .named('fide/watch-king-landing')
    .derive('watched', { colour: '?colour', square: '?square' }),

  pieceOnLine
    .named('fide/threat')
    .test('eq', '?captures', true)
    .when('watched', { colour: '?enemy', square: '?to' })
    .not('sanctuary', { colour: '?enemy', square: '?to' })
    .derive('threat', { ...threat, colour: '?enemy', square: '?to', attacker: '?piece' }),

  threatOnKing
    .named('fide/king-attacked')
    .describe('The {attacker} attacks the {colour} king on {square}.')
    .test('eq', '?blockers', '?screens')
    .derive('attacked', { colour: '?colour', square: '?square' }),

  rule('fide/check')
    .when('attacked', { colour: '?colour', square: '?square' })
    .not('suspended', { rule: 'king-safety' })
    .derive('check', { colour: '?colour', square: '?square' }),

  // An exposure pairs a move with a threat that might hit the king after it. Counting the pieces on
  // the line for every pair would be slow, so only the pairs that can matter are made. As one OR,
  // the next three would add about 3% to the partial matches of a ply.
  threatOnKing
    .named('fide/exposed-already')
    .test('eq', '?blockers', '?screens')
    .when('candidate', { move: '?move', colour: '?colour' })
    .not('lift', { move: '?move', piece: '?king' })
    .derive('exposure', exposure),

  threatOnKing
    .named('fide/exposed-by-leaving')
    .test('gt', '?blockers', '?screens')
    .when('lift', { move: '?move', colour: '?colour', square: { in: '?path' } })
    .not('lift', { move: '?move', piece: '?king' })
    .derive('exposure', exposure),

  threatOnKing
    .named('fide/exposed-by-arriving')
    .test('lt', '?blockers', '?screens')
    .when('put', { move: '?move', colour: '?colour', square: { in: '?path' } })
    .not('lift', { move: '?move', piece: '?king' })
    .derive('exposure', exposure),

  kingLanding.named('fide/exposed-by-landing').when('threat', threat).derive('exposure', exposure),

  rule('fide/attacked-after-move')
    .when('exposure', exposure)
    .not('lift', { move: '?move', piece: '?attacker' })
    .count('?lifted', (on) => on.when('lift', { move: '?move', square: { in: '?path' } }))
    .count('?placed', (on) => on.when('put', { move: '?move', square: { in: '?path' } }))
    .test('balances', '?blockers', '?placed', '?lifted', '?screens')
    .derive('endangers', exposure),

  ownKingEndangered
    .named('fide/king-into-attack')
    .describe('Your king would be attacked on {square} by the {attacker}.')
    .test('eq', '?role', 'king')
    .derive('veto', unsafe),

  ownKingEndangered
    .named('fide/still-in-check')
    .describe(
      'Your king on {square} is in check from the {attacker}, and this move leaves it there.',
    )
    .test('ne', '?role', 'king')
    .test('eq', '?blockers', '?screens')
    .derive('veto', unsafe),

  // `fide/pin` vetoes these moves too. These two exist for their sentences, which name the screen,
  // and they stand before it so that theirs is the reason given first.
  ownKingEndangered
    .named('fide/pin-behind-screen')
    .describe('Your {role} is pinned by the {attacker}, which would jump the {screen}.')
    .test('ne', '?role', 'king')
    .test('gt', '?blockers', '?screens')
    .test('gt', '?screens', 0)
    .has('?screen', 'piece', { square: { in: '?path' } })
    .not('lift', { move: '?move', piece: '?screen' })
    .derive('veto', unsafe),

  ownKingEndangered
    .named('fide/makes-a-screen')
    .describe('The {attacker} would jump your {role} to attack your king on {square}.')
    .test('ne', '?role', 'king')
    .test('lt', '?blockers', '?screens')
    .derive('veto', unsafe),

  ownKingEndangered
    .named('fide/pin')
    .describe(
      'Your {role} is pinned by the {attacker}: moving it would expose your king on {square}.',
    )
    .test('ne', '?role', 'king')
    .test('ne', '?blockers', '?screens')
    .derive('veto', unsafe),
]
