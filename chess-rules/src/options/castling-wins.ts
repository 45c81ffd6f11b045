import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { castles } from './castling-wings'
import type { Option } from './option'

export const winningByCastling: Option = {
  usedWith: 'castlingWins',
  rules: [
    castles
      .named('option:castling-to-win')
      .when('castlingWins', { colour: '?colour', wing: '?wing' })
      .derive('change', { id: '?colour', attr: 'castledToWin', value: true }),

    rule('option:castling-wins')
      .describe('{winner} has castled, which wins this game.')
      .when('side', { colour: '?winner' })
      .has('?winner', 'castledToWin')
      .derive('outcome', {
        winner: '?winner',
        reason: 'castling',
        priority: PRIORITY.castling - 0.25,
      }),

    rule('option:castling-right-lost')
      .describe('{colour} has lost the right to castle that would have won.')
      .when('side', { colour: '?colour', enemy: '?winner' })
      .exists('castlingWins', { colour: '?colour' })
      .none((left) =>
        left
          .when('castlingWins', { colour: '?colour', wing: '?wing' })
          .when('rightOnWing', { colour: '?colour', wing: '?wing' }),
      )
      .count('?later', (turn) => turn.has(GAME, 'turn', '?colour'))
      .derive('outcome', {
        winner: '?winner',
        reason: 'castling',
        priority: call('add', PRIORITY.castling, '?later'),
      }),
  ],
}
