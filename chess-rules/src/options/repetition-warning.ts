import { call } from '@paratype/rete'
import { GAME } from '../vocabulary/schema'
import { showing } from './move-record'
import type { Option } from './option'

export const repetitionWarning: Option = {
  usedWith: 'warnsOfRepetition',
  rules: [
    showing
      .named('option:show-repetition')
      .has(GAME, 'turn', '?colour')
      .when('warnsOfRepetition', { colour: '?colour' })
      .not('result')
      .when('position', { key: '?key' })
      .count('?before', (all) => all.when('seen', '?key'))
      .test('gt', '?before', 0)
      .when('repetitionLimit', { count: '?count' })
      .derive('status', {
        colour: '?colour',
        text: call('concat', 'Repetition: ', call('add', '?before', 1), ' of ', '?count'),
      }),
  ],
}
