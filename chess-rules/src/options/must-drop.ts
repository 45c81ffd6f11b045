import { rule } from '../vocabulary/registry'
import type { Option } from './option'
import { drop } from './pockets'

const kind = { role: '?role', colour: '?colour' } as const

const owing = rule('')
  .when('mustDrop', { role: '?role' })
  .when('side', { colour: '?colour' })
  .exists('pocketed', kind)

export const compulsoryDrops: Option = {
  usedWith: 'mustDrop',
  rules: [
    owing
      .named('option:must-drop')
      .describe('You must drop a piece from your pocket before you make any other move.')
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
