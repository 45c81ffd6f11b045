// A grasshopper lands just beyond the first piece on its line, the hurdle. A cannon, which may land
// anywhere beyond, needs only the kernel's `screens`.
import { call } from '@paratype/rete'
import { journey, ownStride, placedPiece } from '../kernel/moves'
import { exposure, spared, threat } from '../kernel/royal-safety'
import { reach } from '../kernel/strides'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

/**
 * In a threat's `blockers`, a piece short of the hurdle counts this much and the hurdle 1. The sum is
 * then 1, the number of screens, only if the hop can be made, even with a castling king taken off it.
 */
const SHORT_OF_HURDLE = 3

const hop = { ...reach, hurdle: '?hurdle' } as const

const hopper = placedPiece
  .when('stride', { ...ownStride, hop: true })
  .when('hop', hop)
  .otherwise('A {role} does not move from {from} to {to}.')

const hopping = hopper
  .has('?screen', 'piece', { square: '?hurdle' })
  .otherwise('The {piece} lands just beyond a piece that it jumps, and there is none on {hurdle}.')
  .not('piece', { square: { in: call('allButLast', '?path') } })
  .otherwise(
    'The {piece} jumps only the first piece on its line, and the {obstacles} {comes|come} before the {screen}.',
  )

export const hoppers: Option = {
  usedWith: 'hops',
  rules: [
    rule('option:hop')
      .when('stride', { track: '?track', hop: true })
      .when('reach', reach)
      .derive('hop', { ...reach, hurdle: call('last', '?path') }),

    hopping
      .named('option:hop-move')
      .describe('The {piece} can jump the {screen} to {to}.')
      .test('eq', '?moves', true)
      .otherwise('The {piece} can go to {to} only by capturing.')
      .not('piece', { square: '?to' })
      .otherwise('The {blocker} is in the way.')
      .derive('route', journey),

    hopping
      .named('option:hop-attack')
      .describe('The {piece} attacks the {victim}, over the {screen}.')
      .test('eq', '?captures', true)
      .otherwise('The {target} is in the way, and the {piece} cannot capture like that.')
      .has('?victim', 'piece', { colour: '?enemy', square: '?to' })
      .derive('target', { ...journey, victim: '?victim', square: '?to' }),

    hopper
      .named('option:hop-threat')
      .test('eq', '?captures', true)
      .when('watched', { colour: '?enemy', square: '?to' })
      .not('sanctuary', { colour: '?enemy', square: '?to' })
      .count('?short', (on) => on.when('piece', { square: { in: call('allButLast', '?path') } }))
      .count('?hurdles', (on) => on.when('piece', { square: '?hurdle' }))
      .derive('threat', {
        ...threat,
        colour: '?enemy',
        square: '?to',
        attacker: '?piece',
        blockers: call('add', call('multiply', '?short', SHORT_OF_HURDLE), '?hurdles'),
      }),

    rule('option:hop-attacks-after-move')
      .when('exposure', exposure)
      .test('ne', '?hurdle', '')
      .not('lift', { move: '?move', piece: '?attacker' })
      .count('?taken', (on) => on.when('lift', { move: '?move', square: '?hurdle' }))
      .count('?given', (on) => on.when('put', { move: '?move', square: '?hurdle' }))
      .test('balances', call('modulo', '?blockers', SHORT_OF_HURDLE), '?given', '?taken', 1)
      .let('?run', 'allButLast', '?path')
      .count('?lifted', (on) => on.when('lift', { move: '?move', square: { in: '?run' } }))
      .count('?placed', (on) => on.when('put', { move: '?move', square: { in: '?run' } }))
      .test('balances', call('divide', '?blockers', SHORT_OF_HURDLE), '?placed', '?lifted', 0)
      .not('spared', spared)
      .derive('endangers', exposure),
  ],
}
