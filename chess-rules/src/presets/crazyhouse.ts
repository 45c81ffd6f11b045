import { call } from '@paratype/rete'
import { helpless, onFlag } from '../kernel/time'
import { pocketingRules } from '../options/captures-to-pocket'
import { dropRules, pocketRules } from '../options/pockets'
import { given } from '../vocabulary/facts'
import { optionAttributes } from '../vocabulary/option-schema'
import { rule } from '../vocabulary/registry'
import { illegal, legal, preset } from './authoring'

const { landing, taken } = optionAttributes

export const crazyhouse = preset({
  id: 'crazyhouse',
  name: 'Crazyhouse',
  description:
    'A piece that you capture joins your pocket. Instead of moving, drop one on an empty square.',
  category: 'abilities',
  incompatibleWith: ['atomic', 'antichess', 'horde', 'racing-kings'],
  needs: ['no-pockets', 'plain-captures', 'captures', 'no-race'],
  schema: { derived: { landing, taken } },
  facts: [
    ...given('convention', { name: 'pockets' }),
    ...given('suspended', { rule: 'fifty-moves' }, { rule: 'bare-kings' }),
  ],
  rules: [
    rule('landing-for-piece')
      .when('square', { name: '?square' })
      .not('barrier', { square: '?square' })
      .when('pieceCode', { role: '?role', colour: '?colour', letter: '?letter' })
      .none((edge) =>
        edge.test('eq', '?role', 'pawn').when('ownRank', { square: '?square', rank: 1 }),
      )
      .otherwise('A pawn cannot be dropped on the first or last rank.')
      .none((zone) =>
        zone
          .test('eq', '?role', 'pawn')
          .when('promotionZone', { role: '?role', colour: '?colour', square: '?square' }),
      )
      .otherwise('A pawn cannot be dropped where it could promote.')
      .none((outside) =>
        outside
          .exists('region', { role: '?role', colour: '?colour' })
          .not('region', { role: '?role', colour: '?colour', square: '?square' }),
      )
      .otherwise('A {role} cannot be dropped outside its own part of the board.')
      .let('?move', 'concat', '?letter', '@', '?square')
      .derive('landing', {
        move: '?move',
        role: '?role',
        becomes: '?role',
        colour: '?colour',
        to: '?square',
      }),
    ...dropRules('?role'),
    ...pocketingRules,
    onFlag
      .named('one-minor-piece-cannot-mate')
      .count('?onBoard', (all) => all.when('piece'))
      .count('?inHand', (all) => all.when('pocketed'))
      .test('le', call('add', '?onBoard', '?inHand'), 3)
      .not('piece', { role: { in: ['pawn', 'rook', 'queen'] } })
      .not('pocketed', { role: { in: ['pawn', 'rook', 'queen'] } })
      .not('promoted')
      .derive('helpless', helpless),
    ...pocketRules,
  ],
  examples: [
    legal('A captured knight is dropped.', '7k/8/8/3n4/8/8/8/K2R4 w - - 0 1', 'd1d5 h8h7 N@f6'),
    illegal('A pawn is not dropped on the last rank.', '7k/8/8/8/8/8/8/K7[P] w - - 0 1', 'P@a8'),
    illegal(
      'A promoted queen comes back as a pawn.',
      '7k/8/8/3q~4/8/8/8/K2R4 w - - 0 1',
      'd1d5 h8h7 Q@a3',
    ),
  ],
})
