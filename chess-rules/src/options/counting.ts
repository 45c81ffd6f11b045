// In the makruk family, the weaker side counts, and the game is drawn if the count runs out.
import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { showing, justMoved } from './move-record'
import type { Option } from './option'

const material = rule('')
  .has(GAME, 'justMoved')
  .when('counting', { boardMoves: '?boardMoves', boardMost: '?boardMost', waitsForPawns: '?waits' })
  .when('side', { colour: '?colour', enemy: '?enemy' })
  .count('?own', (all) => all.when('piece', { colour: '?colour' }))
  .count('?theirs', (all) => all.when('piece', { colour: '?enemy' }))
  .test('gt', '?theirs', 1)
  .count('?pawns', (all) =>
    all.when('countedPawn', { role: '?pawn' }).when('piece', { role: '?pawn' }),
  )

const count = { colour: '?colour', moves: '?moves', own: '?own' } as const

const after = justMoved
  .when('made', { ply: '?last', role: '?role', becomes: '?becomes', took: '?took' })
  .when('counting', { startsAtPieces: '?startsAtPieces' })
  .count('?pieces', (all) =>
    all.when('side', { colour: '?either' }).when('piece', { colour: '?either' }),
  )

const LIMIT = call('multiply', '?moves', 2)

const begun = rule('').when('countBegins', { limit: '?limit', counted: '?counted' })

const running = rule('').has(GAME, 'countLimit', '?limit').has(GAME, 'counted', '?counted')

export const counting: Option = {
  usedWith: 'counting',
  rules: [
    material
      .named('option:count-for-the-board')
      .test('between', '?own', 2, '?boardMost')
      .none((early) => early.test('eq', '?waits', true).test('gt', '?pawns', 0))
      .derive('countFor', { ...count, moves: '?boardMoves' }),

    material
      .named('option:count-for-the-pieces')
      .test('eq', '?own', 1)
      .test('eq', '?pawns', 0)
      .min('?moves', (steps) =>
        steps
          .when('countStep', { sort: '?sort', atLeast: '?atLeast', moves: '?step' })
          .count('?present', (all) =>
            all
              .when('sort', { role: '?kind', sort: '?sort' })
              .when('piece', { role: '?kind', colour: '?enemy' }),
          )
          .test('ge', '?present', '?atLeast')
          .each('?step'),
      )
      .derive('countFor', count),

    after
      .named('option:count-begins')
      .when('countFor', { ...count, colour: '?enemy' })
      .or(
        (first) => first.lacks(GAME, 'countLimit'),
        (bared) => bared.test('eq', '?own', 1).test('ne', '?took', ''),
        (promoted) =>
          promoted
            .test('eq', '?own', 1)
            .test('ne', '?role', '?becomes')
            .not('face', { role: '?becomes' }),
      )
      .count('?fromPieces', (bare) =>
        bare.test('eq', '?own', 1).test('eq', '?startsAtPieces', true),
      )
      .derive('countBegins', {
        limit: LIMIT,
        counted: call('multiply', call('multiply', '?pieces', 2), '?fromPieces'),
      }),

    after
      .named('option:count-begins-on-last-pawn')
      .test('eq', '?startsAtPieces', true)
      .when('countedPawn', { role: '?took' })
      .when('countFor', { ...count, own: 1 })
      .derive('countBegins', {
        limit: LIMIT,
        counted: call('subtract', call('multiply', '?pieces', 2), 1),
      }),

    begun
      .named('option:set-count-limit')
      .derive('change', { id: GAME, attr: 'countLimit', value: '?limit' }),
    begun
      .named('option:set-count')
      .derive('change', { id: GAME, attr: 'counted', value: '?counted' }),

    running
      .named('option:count-goes-on')
      .when('played')
      .derive('change', { id: GAME, attr: 'counted', value: call('add', '?counted', 1) }),

    running
      .named('option:count-runs-out')
      .describe('The count has passed {moves} with no checkmate.')
      .test('gt', '?counted', '?limit')
      .let('?moves', 'divide', '?limit', 2)
      .derive('claim', { winner: 'none', reason: 'counting', priority: PRIORITY.counting }),

    showing
      .named('option:show-count')
      .has(GAME, 'countLimit', '?limit')
      .has(GAME, 'counted', '?counted')
      .has(GAME, 'ply', '?ply')
      // The side that counts is to move when the count of plies is even.
      .count('?odd', (odd) => odd.test('eq', call('modulo', call('add', '?ply', '?counted'), 2), 1))
      .when('side', {
        colour: '?colour',
        forward: call('subtract', 1, call('multiply', '?odd', 2)),
      })
      .or(
        (within) => within.test('le', '?counted', '?limit').let('?shown', 'add', '?counted', 1),
        (over) => over.test('gt', '?counted', '?limit').let('?shown', 'add', '?limit', 0),
      )
      .derive('status', {
        colour: '?colour',
        text: call(
          'concat',
          'Count: ',
          call('divide', '?shown', 2),
          ' of ',
          call('divide', '?limit', 2),
        ),
      }),
  ],
}
