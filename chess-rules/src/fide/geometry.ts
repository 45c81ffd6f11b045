import { call } from '@paratype/rete'
import { given } from '../vocabulary/facts'
import { rule } from '../vocabulary/registry'
import { fileOf, rankOf, SQUARES } from '../vocabulary/squares'

export const boardFacts = [
  ...given('square', ...SQUARES.map((name) => ({ name, file: fileOf(name), rank: rankOf(name) }))),
  ...given(
    'shade',
    ...SQUARES.map((square) => ({
      square,
      shade: (fileOf(square) + rankOf(square)) % 2 === 0 ? 'dark' : 'light',
    })),
  ),
  ...given(
    'side',
    { colour: 'white', enemy: 'black', forward: 1, homeRank: 1 },
    { colour: 'black', enemy: 'white', forward: -1, homeRank: 8 },
  ),
]

/** A gait's directions are from its owner's side of the board. */
const heading = rule('')
  .when('gait', {
    name: '?gait',
    role: '?role',
    directions: '?set',
    min: '?min',
    max: '?max',
    screens: '?screens',
    moves: '?moves',
    captures: '?captures',
  })
  .when('side', { colour: '?colour', enemy: '?enemy', forward: '?forward' })
  .when('direction', { set: '?set', dx: '?dx', dy: '?ahead' })
  .let('?dy', 'multiply', '?ahead', '?forward')

const course = {
  gait: '?gait',
  role: '?role',
  colour: '?colour',
  from: '?from',
  to: '?to',
  path: '?path',
  screens: '?screens',
  moves: '?moves',
  captures: '?captures',
} as const

const line = { ...course, captures: '?takes', enemy: '?enemy', route: '?route' } as const

const armedHeading = heading
  .count('?bans', (bans) => bans.when('disarmed', { gait: '?gait', role: '?role' }))
  .let('?takes', 'and', '?captures', call('isZero', '?bans'))

const ray = {
  dx: '?dx',
  dy: '?dy',
  from: '?from',
  to: '?to',
  path: '?path',
  length: '?length',
  route: '?route',
} as const

const rayName = { route: '?route', dx: '?dx', dy: '?dy', length: '?length' } as const

export const geometryRules = [
  rule('fide/own-rank')
    .when('side', { colour: '?colour', homeRank: '?home' })
    .when('square', { name: '?square', rank: '?rank' })
    .derive('ownRank', {
      colour: '?colour',
      square: '?square',
      rank: call('add', call('abs', call('subtract', '?rank', '?home')), 1),
    }),

  heading.named('fide/vector').derive('vector', { dx: '?dx', dy: '?dy', max: '?max' }),

  rule('fide/step')
    .when('vector', { dx: '?dx', dy: '?dy' })
    .when('square', { name: '?from', file: '?file', rank: '?rank' })
    .when('square', {
      name: '?to',
      file: call('add', '?file', '?dx'),
      rank: call('add', '?rank', '?dy'),
    })
    .derive('step', { dx: '?dx', dy: '?dy', from: '?from', to: '?to' }),

  rule('fide/adjacent')
    .when('step', { dx: '?dx', dy: '?dy', from: '?from', to: '?to' })
    .test('between', '?dx', -1, 1)
    .test('between', '?dy', -1, 1)
    .derive('adjacent', { from: '?from', to: '?to' }),

  rule('fide/ray')
    .when('step', { dx: '?dx', dy: '?dy', from: '?from', to: '?to' })
    .test('ne', '?from', '?to')
    .let('?route', 'concat', '?from', '?to')
    .derive('ray', { ...ray, path: [], length: 1 }),

  rule('fide/longer-ray')
    .when('ray', ray)
    .when('vector', { dx: '?dx', dy: '?dy', max: '?max' })
    .test('lt', '?length', '?max')
    .when('step', { dx: '?dx', dy: '?dy', from: '?to', to: '?beyond' })
    .test('ne', '?beyond', '?from')
    .derive('ray', {
      ...ray,
      to: '?beyond',
      path: call('append', '?path', '?to'),
      length: call('add', '?length', 1),
      route: call('concat', '?from', '?beyond'),
    }),

  // Starting from the few barriers is cheaper than searching the path of every line for one.
  rule('fide/obstructed')
    .when('barrier', { square: '?square' })
    .or(
      (through) => through.when('ray', { ...rayName, path: { has: '?square' } }),
      (onto) => onto.when('ray', { ...rayName, to: '?square' }),
    )
    .derive('obstructed', rayName),

  armedHeading
    .named('fide/line')
    .not('gaitRank', { gait: '?gait' })
    .when('ray', ray)
    .test('between', '?length', '?min', '?max')
    .not('obstructed', rayName)
    .derive('line', line),

  armedHeading
    .named('fide/line-from-rank')
    .exists('gaitRank', { gait: '?gait' })
    .when('ray', ray)
    .test('between', '?length', '?min', '?max')
    .when('ownRank', { colour: '?colour', square: '?from', rank: '?rank' })
    .when('gaitRank', { gait: '?gait', rank: '?rank' })
    .otherwise('The {role} on {from} cannot make that move from this rank.')
    .not('obstructed', rayName)
    .derive('line', line),

  // For ways to move that no gait can state.
  rule('fide/line-from-course')
    .when('course', course)
    .not('barrier', { square: '?to' })
    .not('barrier', { square: { in: '?path' } })
    .when('side', { colour: '?colour', enemy: '?enemy' })
    .count('?bans', (bans) => bans.when('disarmed', { gait: '?gait', role: '?role' }))
    .let('?takes', 'and', '?captures', call('isZero', '?bans'))
    .let('?route', 'concat', '?from', '?to')
    .derive('line', line),
]
