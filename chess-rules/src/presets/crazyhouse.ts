import { call } from '@paratype/rete'
import { helpless, onFlag } from '../kernel/time'
import { given } from '../vocabulary/facts'
import { illegal, legal, preset, ruleWith } from './authoring'

const own = {
  derived: { landing: { move: 'string', role: 'string', colour: 'string', to: 'string' } },
} as const
const rule = ruleWith(own)

const captured = rule('')
  .when('played', { move: '?move' })
  .when('capture', { move: '?move', colour: '?colour', victim: '?victim' })
  .not('putBack', { piece: '?victim' })

const promoted = rule('').has('?piece', 'promoted').has('?piece', 'piece', { square: '?square' })

const pocket = { id: '?victim', attr: 'pocketed' } as const

export const crazyhouse = preset({
  id: 'crazyhouse',
  name: 'Crazyhouse',
  description:
    'A piece that you capture joins your pocket. Instead of moving, drop one on an empty square.',
  category: 'abilities',
  incompatibleWith: ['atomic', 'antichess', 'horde', 'racing-kings'],
  schema: own,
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
      .derive('landing', { move: '?move', role: '?role', colour: '?colour', to: '?square' }),
    rule('drop')
      .describe('You may drop a {role} on {to}.')
      .when('pieceCode', { role: '?role', colour: '?colour' })
      .min('?piece', (pocket) =>
        pocket.has('?held', 'pocketed', { role: '?role', colour: '?colour' }).each('?held'),
      )
      .otherwise('You have no {role} in your pocket.')
      .when('landing', { move: '?move', role: '?role', colour: '?colour', to: '?to' })
      .not('piece', { square: '?to' })
      .otherwise('The {blocker} is in the way.')
      .derive('candidate', {
        move: '?move',
        route: '?move',
        piece: '?piece',
        role: '?role',
        becomes: '?role',
        colour: '?colour',
        from: '@',
        to: '?to',
      }),
    rule('leave-pocket')
      .when('played', { piece: '?piece', from: '@' })
      .derive('change', { id: '?piece', attr: 'pocketed', value: null }),
    captured
      .named('pocket')
      .none((demoted) => demoted.has('?victim', 'promoted').when('demotesTo'))
      .has('?victim', 'piece', { role: '?role', colour: '?owner' })
      .not('royal', { role: '?role', colour: '?owner' })
      .derive('change', { ...pocket, value: call('record', 'role', '?role', 'colour', '?colour') }),
    captured
      .named('pocket-as-pawn')
      .has('?victim', 'promoted')
      .when('demotesTo', { role: '?role' })
      .derive('change', { ...pocket, value: call('record', 'role', '?role', 'colour', '?colour') }),
    rule('mark-promoted')
      .when('played', { piece: '?piece', role: '?role', becomes: '?becomes' })
      .test('ne', '?role', '?becomes')
      .derive('change', { id: '?piece', attr: 'promoted', value: true }),
    onFlag
      .named('one-minor-piece-cannot-mate')
      .count('?onBoard', (all) => all.when('piece'))
      .count('?inHand', (all) => all.when('pocketed'))
      .test('le', call('add', '?onBoard', '?inHand'), 3)
      .not('piece', { role: { in: ['pawn', 'rook', 'queen'] } })
      .not('pocketed', { role: { in: ['pawn', 'rook', 'queen'] } })
      .not('promoted')
      .derive('helpless', helpless),
    rule('pocket-feature')
      .when('pieceCode', { role: '?role', colour: '?colour', letter: '?letter' })
      .count('?held', (all) => all.when('pocketed', { role: '?role', colour: '?colour' }))
      .test('gt', '?held', 0)
      .derive('feature', { text: call('concat', '?letter', '?held') }),
    promoted.named('promoted-feature').derive('feature', { text: '?square' }),
    promoted.named('show-promoted').derive('marker', {
      square: '?square',
      shape: 'badge',
      tone: 'grey',
      text: '~',
      label: 'Promoted: if captured, it goes to the pocket as a pawn.',
    }),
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
