// A pass is written as a move of the king to its own square, or else of the piece nearest to a1.
import { call } from '@paratype/rete'
import { askedToStay, noPass } from '../kernel/asking'
import { PRIORITY } from '../kernel/endings'
import { journey } from '../kernel/moves'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { lastMove } from './move-record'
import type { Option } from './option'

const place = { role: '?role', colour: '?colour', square: '?square' } as const

const pass = rule('')
  .when('passer', { piece: '?piece', ...place })
  .let('?move', 'concat', '?square', '?square')

const side = rule('').when('mayPass', { colour: '?colour' })

/** The last move was a pass. */
export const passed = lastMove.when('made', {
  ply: '?last',
  colour: '?passer',
  role: '?kind',
  becomes: '?kind',
  from: '?spot',
  to: '?spot',
})

export const passing: Option = {
  usedWith: 'mayPass',
  rules: [
    side
      .named('option:king-passes')
      .when('royal', { role: '?role', colour: '?colour' })
      .not('pseudoRoyal', { role: '?role' })
      .has('?piece', 'piece', place)
      .derive('passer', { piece: '?piece', ...place }),

    side
      .named('option:first-piece-passes')
      .none((king) =>
        king
          .when('royal', { role: '?royal', colour: '?colour' })
          .not('pseudoRoyal', { role: '?royal' })
          .when('piece', { role: '?royal', colour: '?colour' }),
      )
      .min('?first', (all) =>
        all
          .when('piece', { colour: '?colour', square: '?at' })
          .when('square', { name: '?at', file: '?file', rank: '?rank' })
          .let('?order', 'add', call('multiply', '?rank', 16), '?file')
          .each('?order'),
      )
      .when('square', {
        name: '?square',
        file: call('modulo', '?first', 16),
        rank: call('divide', '?first', 16),
      })
      .has('?piece', 'piece', place)
      .derive('passer', { piece: '?piece', ...place }),

    pass.named('option:passing').derive('passing', { move: '?move' }),
    pass.named('option:pass-moves-nothing').derive('ownEffects', { route: '?move' }),

    pass
      .named('option:pass')
      .describe('You may pass.')
      .derive('candidate', {
        ...journey,
        move: '?move',
        route: '?move',
        becomes: '?role',
        from: '?square',
        to: '?square',
      }),

    // This judges the other moves' vetoes, so it cannot be one.
    pass
      .named('option:pass-only-when-stuck')
      .describe('You may pass only when you have no other move.')
      .when('passesOnlyStuck', { colour: '?colour' })
      .some((other) =>
        other
          .when('candidate', { move: '?other', colour: '?colour' })
          .test('ne', '?other', '?move')
          .none((vetoed) =>
            vetoed
              .when('veto', { move: '?other', reason: '?reason' })
              .not('suspended', { rule: '?reason' })
              .not('waiver', { move: '?other', reason: '?reason' }),
          ),
      )
      .derive('refused', { move: '?move' }),

    askedToStay
      .named('option:pass-misspelt')
      .describe(
        'The {piece} must go to another square. A pass is written "pass", or {square}{square}.',
      )
      .when('passer', { colour: '?colour', square: '?square' })
      .derive('objection', noPass),

    // A pawn's pass resets the count of moves, and Fairy-Stockfish looks no further back for a repetition.
    rule('option:pass-starts-afresh')
      .when('resetting', { move: '?move' })
      .when('passing', { move: '?move' })
      .not('pocketsCaptures')
      .has(GAME, 'ply', '?ply')
      .derive('change', { id: GAME, attr: 'freshSince', value: '?ply' }),

    rule('option:afresh-feature')
      .has(GAME, 'freshSince', '?ply')
      .derive('feature', { text: call('concat', 'since ', '?ply') }),

    passed
      .named('option:both-pass')
      .describe('Both sides have passed.')
      .when('made', {
        ply: call('subtract', '?last', 1),
        role: '?role',
        becomes: '?role',
        from: '?at',
        to: '?at',
      })
      .derive('outcome', { winner: 'none', reason: 'passes', priority: PRIORITY.passes + 1 }),
  ],
}
