// The board as every piece finds it: steps, and the rays that they make.
import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'

export const ray = {
  dx: '?dx',
  dy: '?dy',
  from: '?from',
  to: '?to',
  path: '?path',
  length: '?length',
  route: '?route',
  plain: '?plain',
} as const

export const rayName = {
  route: '?route',
  dx: '?dx',
  dy: '?dy',
  length: '?length',
  plain: '?plain',
} as const

const plainRay = { ...ray, plain: true } as const

export const geometryRules = [
  rule('kernel:own-rank')
    .when('side', { colour: '?colour', homeRank: '?home' })
    .when('square', { name: '?square', rank: '?rank' })
    .derive('ownRank', {
      colour: '?colour',
      square: '?square',
      rank: call('add', call('abs', call('subtract', '?rank', '?home')), 1),
    }),

  // A gait's directions are from its owner's side of the board.
  rule('kernel:vector')
    .when('gait', { directions: '?set', max: '?max' })
    .when('side', { forward: '?forward' })
    .when('direction', { set: '?set', dx: '?dx', dy: '?ahead' })
    .derive('vector', { dx: '?dx', dy: call('multiply', '?ahead', '?forward'), max: '?max' }),

  // Squares touch even if no piece steps from one to the other.
  rule('kernel:unit-vector')
    .when('direction', { set: { in: ['orthogonal', 'diagonal'] }, dx: '?dx', dy: '?dy' })
    .derive('vector', { dx: '?dx', dy: '?dy', max: 1 }),

  rule('kernel:step')
    .when('vector', { dx: '?dx', dy: '?dy' })
    .when('square', { name: '?from', file: '?file', rank: '?rank' })
    .when('square', {
      name: '?to',
      file: call('add', '?file', '?dx'),
      rank: call('add', '?rank', '?dy'),
    })
    .derive('step', { dx: '?dx', dy: '?dy', from: '?from', to: '?to' }),

  rule('kernel:adjacent')
    .when('step', { dx: '?dx', dy: '?dy', from: '?from', to: '?to' })
    .test('between', '?dx', -1, 1)
    .test('between', '?dy', -1, 1)
    .derive('adjacent', { from: '?from', to: '?to' }),

  rule('kernel:ray')
    .when('step', { dx: '?dx', dy: '?dy', from: '?from', to: '?to' })
    .test('ne', '?from', '?to')
    .let('?route', 'concat', '?from', '?to')
    .derive('ray', { ...plainRay, path: [], length: 1 }),

  rule('kernel:longer-ray')
    .when('ray', plainRay)
    .when('vector', { dx: '?dx', dy: '?dy', max: '?max' })
    .test('lt', '?length', '?max')
    .when('step', { dx: '?dx', dy: '?dy', from: '?to', to: '?beyond' })
    .test('ne', '?beyond', '?from')
    .derive('ray', {
      ...plainRay,
      to: '?beyond',
      path: call('append', '?path', '?to'),
      length: call('add', '?length', 1),
      route: call('concat', '?from', '?beyond'),
    }),

  rule('kernel:hole')
    .describe('The board has a hole at {square}.')
    .when('hole', { square: '?square' })
    .derive('barrier', { square: '?square' }),

  // Starting from the few barriers is cheaper than searching the path of every ray for one.
  rule('kernel:obstructed')
    .when('barrier', { square: '?square' })
    .or(
      (through) => through.when('ray', { ...rayName, path: { has: '?square' } }),
      (onto) => onto.when('ray', { ...rayName, to: '?square' }),
    )
    .derive('obstructed', rayName),
]
