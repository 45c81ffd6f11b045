import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'
import { drop } from './pockets'

const kind = { role: '?role', colour: '?colour' } as const

/** For each shade: how many of the kind a side has on it, and how many in all. */
const shades = rule('')
  .when('bothShades', { role: '?role' })
  .when('side', { colour: '?colour' })
  .exists('pocketed', { colour: '?colour' })
  .count('?held', (all) => all.when('pocketed', kind))
  .count('?standing', (all) => all.when('piece', kind))
  .let('?total', 'add', '?held', '?standing')
  .or(
    (dark) => dark.let('?shade', 'concat', 'dark'),
    (light) => light.let('?shade', 'concat', 'light'),
  )
  .count('?here', (all) =>
    all.when('piece', { ...kind, square: '?at' }).when('shade', { square: '?at', shade: '?shade' }),
  )

const uneven = { move: '?move', reason: 'both-shades' } as const

export const dropsOnBothShades: Option = {
  usedWith: 'bothShades',
  rules: [
    shades
      .named('option:same-shade')
      .describe('Your {role}s must stand on both shades, and you have enough on {shade} squares.')
      .test('ge', '?here', call('divide', call('add', '?total', 1), 2))
      .when('shade', { square: '?to', shade: '?shade' })
      .when('candidate', { ...drop, role: '?role' })
      .derive('veto', uneven),

    shades
      .named('option:no-room-on-shade')
      .describe('That would leave no {shade} square for your {role}.')
      .let('?wanted', 'subtract', call('divide', '?total', 2), '?here')
      .test('gt', '?wanted', 0)
      .collect('?free', (all) =>
        all
          .when('shade', { square: '?square', shade: '?shade' })
          .not('noDrop', { ...kind, square: '?square' })
          .not('barrier', { square: '?square' })
          .not('piece', { square: '?square' })
          .each('?square'),
      )
      .when('candidate', { ...drop, role: '?other' })
      .test('ne', '?other', '?role')
      .count('?left', (all) =>
        all.when('square', { name: { in: '?free', as: '?spare' } }).test('ne', '?spare', '?to'),
      )
      .test('lt', '?left', '?wanted')
      .derive('veto', uneven),
  ],
}
