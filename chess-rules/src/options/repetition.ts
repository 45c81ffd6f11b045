import { call } from '@paratype/rete'
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import type { Option } from './option'

/** The entity that remembers the position at `?ply`. */
export const MEMORY = call('concat', 'ply ', '?ply')

export const repeated = rule('')
  .when('position', { key: '?key' })
  .count('?before', (all) => all.when('seen', '?key'))
  .test('gt', '?before', 0)
  .when('repetitionLimit', { count: '?count', times: '?times', reason: '?reason' })
  .test('ge', call('add', '?before', 1), '?count')

const ending = { reason: '?reason', priority: PRIORITY.repetition } as const

export const repetition: Option = {
  usedWith: 'repetitionLimit',
  rules: [
    rule('option:piece-feature')
      .when('piece', { role: '?role', colour: '?colour', square: '?square' })
      .when('pieceCode', { role: '?role', colour: '?colour', letter: '?letter' })
      .derive('feature', { text: call('concat', '?square', '?letter') }),

    rule('option:turn-feature').has(GAME, 'turn', '?colour').derive('feature', { text: '?colour' }),

    rule('option:position')
      .collect('?features', (all) => all.when('feature', { text: '?text' }).each('?text'))
      .derive('position', { key: call('join', '?features') }),

    rule('option:remember-position')
      .when('played')
      .has(GAME, 'ply', '?ply')
      .when('position', { key: '?key' })
      .derive('change', { id: MEMORY, attr: 'seen', value: '?key' }),

    repeated
      .named('option:repetition')
      .describe('The same position has come up {times} times.')
      .not('endingValue', { ending: 'repetition' })
      .derive('claim', { ...ending, winner: 'none' }),

    repeated
      .named('option:repetition-decides')
      .describe('The same position has come up {times} times, which here is a win for {winner}.')
      .has(GAME, 'turn', '?colour')
      .when('endingValue', { ending: 'repetition', colour: '?colour', winner: '?winner' })
      .derive('claim', { ...ending, winner: '?winner' }),
  ],
}
