import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import type { Option } from './option'

export const bareKing: Option = {
  usedWith: 'bareKingLoses',
  rules: [
    rule('option:bare-king')
      .describe('{loser} has only one piece left, and cannot do the same to {winner} at once.')
      .when('bareKingLoses', { colour: '?loser' })
      .count('?standing', (all) => all.when('piece', { colour: '?loser' }))
      .count('?held', (all) => all.when('pocketed', { colour: '?loser' }))
      .test('le', call('add', '?standing', '?held'), 1)
      .when('side', { colour: '?loser', enemy: '?winner' })
      .count('?theirs', (all) => all.when('piece', { colour: '?winner' }))
      .count('?theirsHeld', (all) => all.when('pocketed', { colour: '?winner' }))
      .count('?reply', (turn) => turn.has(GAME, 'turn', '?loser'))
      .test('ge', call('add', '?theirs', '?theirsHeld'), call('add', 2, '?reply'))
      .derive('outcome', { winner: '?winner', reason: 'bare-king', priority: PRIORITY.variant }),
  ],
}
