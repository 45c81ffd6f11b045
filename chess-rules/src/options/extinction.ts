import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import type { Option } from './option'

const kind = { role: '?role', colour: '?loser' } as const

export const extinction: Option = {
  usedWith: 'vital',
  rules: [
    // If one move leaves each side without a kind, it is the mover who loses.
    rule('option:extinction')
      .describe('{loser} has no {role} left.')
      .when('vital', kind)
      .not('piece', kind)
      .not('pocketed', kind)
      .when('side', { colour: '?loser', enemy: '?winner' })
      .count('?later', (turn) => turn.has(GAME, 'turn', '?loser'))
      .derive('outcome', {
        winner: '?winner',
        reason: 'extinction',
        priority: call('add', PRIORITY.variant, '?later'),
      }),
  ],
}
