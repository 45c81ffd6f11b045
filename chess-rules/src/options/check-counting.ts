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

export const checkCounting: Option = {
  usedWith: 'checkGoal',
  rules: shared([
    ...checkCountingRules,

    towardsGoal
      .named('enough-checks')
      .describe('{colour} has given as many checks as win this game: {goal}.')
      .test('ge', '?checks', '?goal')
      .derive('outcome', { winner: '?colour', reason: 'checks', priority: PRIORITY.checks }),

    towardsGoal.named('show-checks').derive('status', {
      colour: '?colour',
      text: call('concat', 'Checks: ', '?checks', ' of ', '?goal'),
    }),
  ]),
}
