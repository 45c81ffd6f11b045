import { rule } from '../vocabulary/registry'
import { pieceOnLine } from './moves'

export const threat = {
  colour: '?colour',
  square: '?square',
  attacker: '?attacker',
  path: '?path',
  blockers: '?blockers',
  screens: '?screens',
  hurdle: '?hurdle',
} as const

export const exposure = { move: '?move', ...threat } as const

export const spared = { move: '?move', attacker: '?attacker', square: '?square' } as const

const royalKind = rule('').when('royal', { role: '?royalRole', colour: '?colour' })

export const royalPiece = royalKind.has('?royalPiece', 'piece', {
  role: '?royalRole',
  colour: '?colour',
  square: '?square',
})

/** Every enemy line that ends on a royal piece, however many pieces stand on it. */
export const threatOnRoyal = royalPiece.when('threat', threat)

const royalLanding = royalKind.when('put', {
  move: '?move',
  role: '?royalRole',
  colour: '?colour',
  owner: '?colour',
  square: '?square',
})

export const unsafe = { move: '?move', reason: 'king-safety' } as const

/** Players read the sentences of `safety-objections.ts`, which are matched only when they ask. */
export const royalSafety = rule('kernel:royal-safety')
  .describe('After this move, the {attacker} would attack your royal piece on {square}.')
  .when('endangers', exposure)
  .not('castling', { move: '?move' })
  .derive('veto', unsafe)

export const royalSafetyRules = [
  royalPiece
    .named('kernel:watch-royal')
    .derive('watched', { colour: '?colour', square: '?square' }),
  royalLanding
    .named('kernel:watch-royal-landing')
    .derive('watched', { colour: '?colour', square: '?square' }),

  pieceOnLine
    .named('kernel:threat')
    .test('eq', '?captures', true)
    .when('watched', { colour: '?enemy', square: '?to' })
    .not('sanctuary', { colour: '?enemy', square: '?to' })
    .derive('threat', {
      ...threat,
      colour: '?enemy',
      square: '?to',
      attacker: '?piece',
      hurdle: '',
    }),

  threatOnRoyal
    .named('kernel:royal-attacked')
    .describe('The {attacker} attacks the {colour} {royalRole} on {square}.')
    .test('eq', '?blockers', '?screens')
    .not('harmless', { attacker: '?attacker', square: '?square' })
    .derive('attacked', { colour: '?colour', square: '?square' }),

  rule('kernel:check')
    .when('attacked', { colour: '?colour', square: '?square' })
    .not('suspended', { rule: 'king-safety' })
    .derive('check', { colour: '?colour', square: '?square' }),

  // An exposure pairs a move with a threat that might hit a royal piece after it. Counting the pieces on
  // the line for every pair would be slow, so only the pairs that can matter are made. As one OR,
  // the next three would add about 3% to the partial matches of a ply.
  threatOnRoyal
    .named('kernel:exposed-already')
    .test('eq', '?blockers', '?screens')
    .when('weighed', { move: '?move' })
    .when('candidate', { move: '?move', colour: '?colour' })
    .not('lift', { move: '?move', piece: '?royalPiece' })
    .derive('exposure', exposure),

  threatOnRoyal
    .named('kernel:exposed-by-leaving')
    .test('gt', '?blockers', '?screens')
    .when('lift', { move: '?move', colour: '?colour', square: { in: '?path' } })
    .not('lift', { move: '?move', piece: '?royalPiece' })
    .derive('exposure', exposure),

  threatOnRoyal
    .named('kernel:exposed-by-arriving')
    .test('lt', '?blockers', '?screens')
    .when('put', { move: '?move', colour: '?colour', square: { in: '?path' } })
    .not('lift', { move: '?move', piece: '?royalPiece' })
    .derive('exposure', exposure),

  royalLanding
    .named('kernel:exposed-by-landing')
    .when('threat', threat)
    .derive('exposure', exposure),

  rule('kernel:attacked-after-move')
    .when('exposure', { ...exposure, hurdle: '' })
    .not('lift', { move: '?move', piece: '?attacker' })
    .count('?lifted', (on) => on.when('lift', { move: '?move', square: { in: '?path' } }))
    .count('?placed', (on) => on.when('put', { move: '?move', square: { in: '?path' } }))
    .test('balances', '?blockers', '?placed', '?lifted', '?screens')
    .not('spared', spared)
    .derive('endangers', { ...exposure, hurdle: '' }),

  royalSafety,
]
