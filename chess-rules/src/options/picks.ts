// Steps that only pick a square. They are no moves, so no rule about moves sees them.
import { call } from '@paratype/rete'
import { objection } from '../kernel/objecting'
import { rule } from '../vocabulary/registry'
import { GAME, OWED } from '../vocabulary/schema'
import { PICK } from '../vocabulary/squares'
import { guarding } from './amending'
import type { Option } from './option'
import { judged, next } from './turns'

const pick = { pick: '?pick' } as const
const choice = { ...pick, square: '?square' } as const

const picking = rule('')
  .when('picking', pick)
  .when('pickStep', { ...pick, prompt: '?prompt' })
const picked = rule('').when('picked', pick)

const outOfStep = objection('step')

export const picks: Option = {
  usedWith: 'pickStep',
  rules: [
    rule('option:owe-pick')
      .when('owesPick', pick)
      .exists('pickStep', pick)
      // A game that is set up in the middle of a turn is past the picks that open it.
      .none((past) => past.has(GAME, 'moment', 'turn-start').has(GAME, 'movesMade'))
      .derive('change', { id: call('concat', OWED, '?pick'), attr: 'owed', value: '?pick' }),

    rule('option:open-pick')
      .when('owed', '?pick')
      .exists('pickable', pick)
      .not('result')
      .derive('openPick', pick),

    rule('option:picking')
      .when('openPick', pick)
      .none((earlier) => earlier.when('openPick', { pick: '?other' }).test('lt', '?other', '?pick'))
      .derive('picking', pick),

    picking
      .named('option:choosable')
      .describe('{prompt}: {square} will do.')
      .when('pickable', choice)
      .derive('choosable', choice),

    picking
      .named('option:prompt-for-pick')
      .none((long) =>
        long
          .when('allowance', { made: '?made', moves: '?moves' })
          .test('gt', '?moves', 1)
          .test('gt', '?made', 0),
      )
      .derive('prompt', { text: '?prompt' }),

    picking
      .named('option:prompt-for-pick-in-long-turn')
      .when('allowance', { made: '?made', moves: '?moves' })
      .test('gt', '?moves', 1)
      .test('gt', '?made', 0)
      .derive('prompt', {
        text: call('concat', '?prompt', ' (move ', '?made', ' of ', '?moves', ')'),
      }),

    rule('option:picked')
      .has(GAME, 'attempt', '?move')
      .when('choosable', choice)
      .test('eq', '?move', call('concat', PICK, '?square'))
      .has(GAME, 'turn', '?colour')
      .derive('picked', { ...choice, colour: '?colour' }),

    picked.named('option:judge-after-pick').derive('change', next('judging')),
    picked
      .named('option:pick-attempt-is-spent')
      .derive('change', { id: GAME, attr: 'attempt', value: null }),
    picked
      .named('option:pick-is-made')
      .has('?holder', 'owed', '?pick')
      .derive('change', { id: '?holder', attr: 'owed', value: null }),

    judged
      .named('option:pick-has-no-square')
      .has('?holder', 'owed')
      .derive('change', { id: '?holder', attr: 'owed', value: null }),

    picking
      .named('option:pick-comes-first')
      .describe('{prompt} first.')
      .has(GAME, 'asked', { kind: 'move' })
      .derive('objection', outOfStep),

    picking
      .named('option:not-pickable')
      .describe('You cannot pick {to} now.')
      .has(GAME, 'asked', { kind: 'pick', to: '?to' })
      .derive('objection', outOfStep),
  ],
  amendments: [guarding(rule('guard').not('picking').query(), 'kernel:on-move', 'kernel:played')],
}
