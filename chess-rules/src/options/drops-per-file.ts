import { askedDrop, objection } from '../kernel/objecting'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'
import { drop } from './pockets'

const kind = { role: '?role', colour: '?colour' } as const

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

    askedDrop
      .named('option:who-fills-the-file')
      .describe(
        'The {obstacles} {is|are} on that file already, and you may not drop another {role} there.',
      )
      .when('candidate', { ...drop, role: '?role' })
      .exists('veto', { move: '?move', reason: 'file-is-full' })
      .when('square', { name: '?to', file: '?file' })
      .collect('?obstacles', (all) =>
        all.when('onFile', { piece: '?one', ...kind, file: '?file' }).each('?one'),
      )
      .derive('objection', objection('file', { replaces: ['option:file-is-full'] })),
  ],
}
