// Where each kind of piece could go on an empty board. A stride is a gait as one side uses it, and
// runs on a track. Kinds and sides that move alike share a track, and so its reaches: a queen adds
// nothing to what a rook and a bishop need.
import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import { ray, rayName } from './geometry'

export const reach = {
  track: '?track',
  from: '?from',
  to: '?to',
  path: '?path',
  route: '?route',
} as const

const way = {
  gait: '?gait',
  role: '?role',
  colour: '?colour',
  screens: '?screens',
  moves: '?moves',
  captures: '?captures',
} as const

const stride = { ...way, enemy: '?enemy', track: '?track' } as const

export const gaitSpan = {
  name: '?gait',
  role: '?role',
  directions: '?set',
  min: '?min',
  max: '?max',
} as const

const gaitOnTrack = rule('')
  .when('gait', { ...gaitSpan, screens: '?screens', moves: '?moves', captures: '?captures' })
  .not('removedGait', { gait: '?gait', role: '?role' })
  .when('side', { colour: '?colour', enemy: '?enemy', forward: '?forward' })
  .not('gaitColour', { gait: '?gait', colour: '?enemy' })
  .count('?lame', (all) => all.when('lame', { gait: '?gait' }))
  .count('?limits', (all) => all.when('limited', { gait: '?gait' }))
  .or(
    (own) =>
      own
        .or(
          (limited) => limited.test('gt', '?limits', 0),
          (confined) => confined.exists('region', { role: '?role', colour: '?colour' }),
        )
        .let('?users', 'concat', ' as ', '?gait', ' of ', '?colour', ' ', '?role'),
    (shared) =>
      shared
        .test('eq', '?limits', 0)
        .not('region', { role: '?role', colour: '?colour' })
        .or(
          (side) => side.when('lopsided', { set: '?set' }).let('?users', 'concat', ' ', '?colour'),
          (both) => both.not('lopsided', { set: '?set' }).let('?users', 'concat', ''),
        ),
  )
  .let('?track', 'concat', '?set', ' ', '?min', '-', '?max', '/', '?lame', '?users')

export const trackVector = {
  track: '?track',
  dx: '?dx',
  dy: '?dy',
  min: '?min',
  max: '?max',
  plain: '?plain',
} as const

const course = { ...way, from: '?from', to: '?to', path: '?path' } as const

const courseOnTrack = rule('')
  .when('course', course)
  .not('removedGait', { gait: '?gait', role: '?role' })
  .let('?powers', 'concat', '?screens', ' ', '?moves', ' ', '?captures')
  .let('?track', 'concat', '?gait', ' of ', '?colour', ' ', '?role', ' ', '?powers')

const bans = { gait: '?gait', role: '?role' } as const
const armed = call('and', '?captures', call('isZero', '?bans'))

export const strideRules = [
  rule('kernel:lopsided')
    .when('direction', { set: '?set', dx: '?dx', dy: '?dy' })
    .not('direction', { set: '?set', dx: '?dx', dy: call('subtract', 0, '?dy') })
    .derive('lopsided', { set: '?set' }),

  rule('kernel:limited')
    .or(
      (byRank) => byRank.when('gaitRank', { gait: '?gait' }),
      (bySquare) => bySquare.when('gaitSquare', { gait: '?gait' }),
    )
    .derive('limited', { gait: '?gait' }),

  rule('kernel:gait-rank')
    .when('gaitRank', { gait: '?gait', rank: '?rank' })
    .when('ownRank', { colour: '?colour', square: '?square', rank: '?rank' })
    .derive('gaitSquare', { gait: '?gait', colour: '?colour', square: '?square' }),

  gaitOnTrack
    .named('kernel:stride')
    .count('?bans', (all) => all.when('disarmed', bans))
    .count('?hops', (all) => all.when('hops', { gait: '?gait' }))
    .derive('stride', { ...stride, captures: armed, hop: call('isPositive', '?hops') }),

  gaitOnTrack
    .named('kernel:track-vector')
    .when('direction', { set: '?set', dx: '?dx', dy: '?ahead' })
    .derive('trackVector', {
      ...trackVector,
      dy: call('multiply', '?ahead', '?forward'),
      plain: call('isZero', '?lame'),
      isLimited: call('isPositive', '?limits'),
    }),

  rule('kernel:reach')
    .when('trackVector', { ...trackVector, isLimited: false })
    .when('ray', ray)
    .test('between', '?length', '?min', '?max')
    .not('outOfBounds', { track: '?track', square: '?to' })
    .not('obstructed', rayName)
    .derive('reach', reach),

  rule('kernel:limited-reach')
    .when('trackVector', { ...trackVector, isLimited: true })
    .when('stride', { track: '?track', gait: '?gait', role: '?role', colour: '?colour' })
    .when('ray', ray)
    .test('between', '?length', '?min', '?max')
    .when('gaitSquare', { gait: '?gait', colour: '?colour', square: '?from' })
    .not('outOfBounds', { track: '?track', square: '?to' })
    .not('obstructed', rayName)
    .derive('reach', reach),

  // For ways to move that no gait can state.
  courseOnTrack
    .named('kernel:course-stride')
    .when('side', { colour: '?colour', enemy: '?enemy' })
    .count('?bans', (all) => all.when('disarmed', bans))
    .derive('stride', { ...stride, captures: armed, hop: false }),

  courseOnTrack
    .named('kernel:course-reach')
    .not('outOfBounds', { track: '?track', square: '?to' })
    .not('barrier', { square: '?to' })
    .not('barrier', { square: { in: '?path' } })
    .let('?route', 'concat', '?from', '?to')
    .derive('reach', reach),

  rule('kernel:line')
    .when('readByPack', { attr: 'line' })
    .when('stride', stride)
    .when('reach', reach)
    .derive('line', { ...course, enemy: '?enemy', route: '?route' }),
]
