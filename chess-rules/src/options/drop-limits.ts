import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import { OFF_BOARD } from '../vocabulary/squares'
import type { Option } from './option'

const kind = { role: '?role', colour: '?colour' } as const
const drop = { move: '?move', colour: '?colour', from: OFF_BOARD, to: '?to' } as const

export const dropsPerFile: Option = {
  usedWith: 'mostPerFile',
  rules: [
    rule('option:on-file')
      .when('mostPerFile', { role: '?role' })
      .when('sort', { role: '?alike', sort: '?role' })
      .has('?piece', 'piece', { role: '?alike', colour: '?colour', square: '?square' })
      .when('square', { name: '?square', file: '?file' })
      .derive('onFile', { piece: '?piece', ...kind, file: '?file' }),

    rule('option:file-is-full')
      .describe('A {role} cannot be dropped on a file where you have {count} already.')
      .when('mostPerFile', { role: '?role', most: '?most' })
      .when('side', { colour: '?colour' })
      .exists('pocketed', kind)
      .when('square', { file: '?file', rank: 1 })
      .count('?count', (all) => all.when('onFile', { ...kind, file: '?file' }))
      .test('ge', '?count', '?most')
      .when('square', { name: '?to', file: '?file' })
      .when('candidate', { ...drop, role: '?role' })
      .derive('veto', { move: '?move', reason: 'file-is-full' }),
  ],
}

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

const owing = rule('')
  .when('mustDrop', { role: '?role' })
  .when('side', { colour: '?colour' })
  .exists('pocketed', kind)

export const compulsoryDrops: Option = {
  usedWith: 'mustDrop',
  rules: [
    owing
      .named('option:must-drop')
      .describe('You must first place what is in your pocket, as with {move}.')
      .none((first) =>
        first
          .when('mustCapture', { colour: '?colour' })
          .when('capture', { move: '?capture', colour: '?colour' })
          .not('refused', { move: '?capture' }),
      )
      .when('candidate', { ...drop, role: '?role' })
      .derive('compulsory', { move: '?move' }),

    owing
      .named('option:must-drop-another')
      .describe('You must drop your {role} before any other piece.')
      .when('candidate', { ...drop, role: '?other' })
      .not('mustDrop', { role: '?other' })
      .derive('veto', { move: '?move', reason: 'must-drop' }),
  ],
}
