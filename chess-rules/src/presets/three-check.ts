import { call } from '@paratype/rete'
import { given } from '../vocabulary/facts'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { ends, goesOn, preset } from './authoring'

const tally = rule('')
  .when('side', { colour: '?colour' })
  .sum('?checks', (all) => all.has('?colour', 'checksGiven', '?n').each('?n'))

export const threeCheck = preset({
  id: 'three-check',
  name: 'Three-check',
  description: 'Give check three times to win.',
  category: 'winning',
  needs: ['one-royal'],
  incompatibleWith: ['hit-points', 'antichess', 'horde', 'racing-kings'],
  facts: given('convention', { name: 'check-counts' }),
  rules: [
    rule('count')
      .has(GAME, 'justMoved', '?colour')
      .when('side', { colour: '?colour', enemy: '?enemy' })
      .exists('attacked', { colour: '?enemy' })
      .sum('?checks', (all) => all.has('?colour', 'checksGiven', '?n').each('?n'))
      .derive('change', { id: '?colour', attr: 'checksGiven', value: call('add', '?checks', 1) }),
    tally
      .named('win')
      .describe('{colour} has given check three times.')
      .test('ge', '?checks', 3)
      .derive('outcome', { winner: '?colour', reason: 'three-check', priority: 50 }),
    tally.named('feature').derive('feature', { text: call('concat', '?colour', '?checks') }),
    tally
      .named('show')
      .derive('status', { colour: '?colour', text: call('concat', '?checks', ' of 3 checks') }),
  ],
  examples: [
    ends(
      'The third check wins.',
      '4k3/8/8/8/8/8/1R6/K7 w - - 1+3 0 1',
      'b2b8',
      'white',
      'three-check',
    ),
    goesOn('The second does not.', '4k3/8/8/8/8/8/1R6/K7 w - - 2+3 0 1', 'b2b8'),
    ends('Checkmate still wins.', null, 'f3 e5 g4 Qh4', 'black', 'checkmate'),
  ],
})
