import { call } from '@paratype/rete'
import { PRIORITY, stuck } from '../kernel/endings'
import type { Option } from './option'

export const stalemateByCount: Option = {
  usedWith: 'stalemateByCount',
  rules: [
    stuck
      .named('option:stalemate-by-count')
      .describe(
        '{colour} has no legal move, so the side with {who} pieces wins: {winner}, with {own} against {theirs}.',
      )
      .not('check', { colour: '?colour' })
      .when('stalemateByCount', { sign: '?sign', who: '?who' })
      .when('side', { colour: '?winner', enemy: '?loser' })
      .count('?own', (all) => all.when('piece', { colour: '?winner' }))
      .count('?theirs', (all) => all.when('piece', { colour: '?loser' }))
      .test('eq', call('sign', call('subtract', '?own', '?theirs')), '?sign')
      .derive('outcome', {
        winner: '?winner',
        reason: 'stalemate',
        priority: PRIORITY.stalemate - 1,
      }),
  ],
}
