import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { justMoved } from './move-record'
import type { Option } from './option'
import { repeatedSince } from './perpetual-check'

const ending = { reason: 'perpetual-chase', priority: PRIORITY.chase } as const

/** So many checks by one side count towards the move limit, and further ones do not. */
const CHECKS_THAT_COUNT = 10

export const perpetualChase: Option = {
  usedWith: 'chaseWorth',
  rules: [
    justMoved
      .named('option:chase-begins')
      .when('chased', { piece: '?piece' })
      .lacks('?piece', 'chasedSince')
      .derive('change', { id: '?piece', attr: 'chasedSince', value: '?ply' }),

    justMoved
      .named('option:chase-ends')
      .has('?piece', 'chasedSince')
      .has('?piece', 'piece', { colour: '?enemy' })
      .not('chased', { piece: '?piece' })
      .derive('change', { id: '?piece', attr: 'chasedSince', value: null }),

    repeatedSince
      .named('option:chased-throughout')
      // No move led to a game's first position, so nothing was chased in it.
      .count('?atStart', (start) => start.not('made', { ply: call('subtract', '?first', 1) }))
      .has('?piece', 'chasedSince', '?since')
      .test('le', '?since', call('add', call('add', '?first', 1), '?atStart'))
      .has('?piece', 'piece', { colour: '?colour' })
      .derive('chasedThroughout', { colour: '?colour' }),

    rule('option:perpetual-chase')
      .describe(
        '{loser} has repeated the position by chasing one piece with every move, which loses.',
      )
      .when('chasedThroughout', { colour: '?winner' })
      .when('side', { colour: '?winner', enemy: '?loser' })
      .not('chasedThroughout', { colour: '?loser' })
      .derive('claim', { ...ending, winner: '?winner' }),

    rule('option:mutual-perpetual-chase')
      .describe('Both sides have repeated the position by chasing a piece with every move.')
      .when('chasedThroughout', { colour: 'white' })
      .when('chasedThroughout', { colour: 'black' })
      .derive('claim', { ...ending, winner: 'none' }),

    rule('option:checks-extend-the-limit')
      .when('moveLimit', { moves: '?moves' })
      .has(GAME, 'halfmoves', '?halfmoves')
      .test('ge', '?halfmoves', call('multiply', '?moves', 2))
      .has(GAME, 'ply', '?ply')
      .let('?since', 'subtract', '?ply', call('add', '?halfmoves', call('modulo', '?halfmoves', 2)))
      .when('side', { colour: '?colour' })
      .count('?earlier', (all) =>
        all
          .when('made', { colour: '?colour', ply: '?then', checks: '?checks' })
          .test('gt', '?checks', 0)
          .test('gt', '?then', '?since'),
      )
      .count('?now', (all) => all.when('check', { colour: '?colour' }))
      .let('?beyond', 'subtract', call('add', '?earlier', '?now'), CHECKS_THAT_COUNT)
      .derive('grace', { plies: call('multiply', '?beyond', 2) }),
  ],
}
