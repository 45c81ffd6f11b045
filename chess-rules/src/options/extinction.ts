import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import type { Option } from './option'

const group = { group: '?group', colour: '?colour' } as const

export const survivors: Option = {
  usedWith: 'vitalGroup',
  rules: [
    rule('option:survivors')
      .when('vitalGroup', { group: '?group' })
      .when('side', { colour: '?colour' })
      .count('?standing', (all) =>
        all
          .when('vital', { group: '?group', role: '?role' })
          .when('piece', { role: '?role', colour: '?colour' }),
      )
      .count('?held', (all) =>
        all
          .when('vital', { group: '?group', role: '?role' })
          .when('pocketed', { role: '?role', colour: '?colour' }),
      )
      .derive('survivors', {
        ...group,
        standing: '?standing',
        count: call('add', '?standing', '?held'),
      }),
  ],
}

const extinct = rule('')
  .when('extinction', { left: '?left', othersKeep: '?kept', answer: '?answer', reason: '?reason' })
  .when('survivors', { ...group, count: '?count' })
  .test('le', '?count', '?left')
  .when('side', { colour: '?colour', enemy: '?enemy' })
  .when('survivors', { ...group, colour: '?enemy', count: '?theirs' })
  .count('?later', (turn) => turn.has(GAME, 'turn', '?colour'))
  .test('ge', '?theirs', call('add', '?kept', call('multiply', '?answer', '?later')))
  .when('vitalGroup', { group: '?group', words: '?words' })
  .when('endingValue', { ending: 'extinction', colour: '?colour', winner: '?winner' })

/** If one move does it to both sides, what it does to the mover counts. */
const outcome = {
  winner: '?winner',
  reason: '?reason',
  priority: call('add', PRIORITY.extinction, '?later'),
} as const

const lost = extinct.test('eq', '?winner', '?enemy')

export const extinction: Option = {
  usedWith: 'extinction',
  rules: [
    lost
      .named('option:extinction')
      .describe('{colour} has {words}.')
      .test('eq', '?answer', 0)
      .derive('outcome', outcome),

    lost
      .named('option:bare-king')
      .describe('{colour} has {words}, and cannot do the same to {winner} at once.')
      .test('eq', '?answer', 1)
      .derive('outcome', outcome),

    extinct
      .named('option:extinction-wins')
      .describe('{colour} has {words}, and so wins.')
      .test('eq', '?winner', '?colour')
      .derive('outcome', outcome),

    extinct
      .named('option:extinction-draws')
      .describe('{colour} has {words}, which in this game is a draw.')
      .test('eq', '?winner', 'none')
      .derive('outcome', outcome),
  ],
}
