import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import type { Option } from './option'

export const moveLimit: Option = {
  usedWith: 'moveLimit',
  rules: [
    rule('option:move-limit')
      .describe('Each side has made {moves} moves with {without}.')
      .not('suspended', { rule: 'fifty-moves' })
      .when('moveLimit', { moves: '?moves', reason: '?reason', without: '?without' })
      .let('?limit', 'multiply', '?moves', 2)
      .has(GAME, 'halfmoves', '?halfmoves')
      .test('ge', '?halfmoves', '?limit')
      .none((more) =>
        more
          .when('grace', { plies: '?plies' })
          .test('lt', '?halfmoves', call('add', '?limit', '?plies')),
      )
      .derive('claim', { winner: 'none', reason: '?reason', priority: PRIORITY.moveLimit }),
  ],
}
