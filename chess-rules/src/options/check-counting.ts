// Three-check has the same productions, but for the number.
import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { shared, type Option } from './option'

export const tally = rule('')
  .when('side', { colour: '?colour' })
  .sum('?checks', (all) => all.has('?colour', 'checksGiven', '?n').each('?n'))

export const checkCountingRules = [
  rule('count')
    .has(GAME, 'justMoved', '?colour')
    .when('side', { colour: '?colour', enemy: '?enemy' })
    .exists('attacked', { colour: '?enemy' })
    .sum('?checks', (all) => all.has('?colour', 'checksGiven', '?n').each('?n'))
    .derive('change', { id: '?colour', attr: 'checksGiven', value: call('add', '?checks', 1) }),

  tally.named('feature').derive('feature', { text: call('concat', '?colour', '?checks') }),
]

const towardsGoal = tally.when('checkGoal', { count: '?goal' })

const won = { winner: '?colour', reason: 'checks', priority: PRIORITY.checks } as const

export const checkCounting: Option = {
  usedWith: 'checkGoal',
  rules: shared([
    ...checkCountingRules,

    towardsGoal
      .named('enough-checks')
      .describe('{colour} has given check {goal} times, which wins this game.')
      .test('between', '?goal', 2, '?checks')
      .derive('outcome', won),

    towardsGoal
      .named('first-check')
      .describe('{colour} has given check, which wins this game.')
      .test('eq', '?goal', 1)
      .test('gt', '?checks', 0)
      .derive('outcome', won),

    towardsGoal.named('show-checks').derive('status', {
      colour: '?colour',
      text: call('concat', 'Checks: ', '?checks', ' of ', '?goal'),
    }),
  ]),
}
