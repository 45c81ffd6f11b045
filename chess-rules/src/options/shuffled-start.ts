// Turns the number of a start into a FEN, a file at a time.
import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import type { Option } from './option'

const numbered = rule('').has(GAME, 'startNumber', '?number')

const inShade = { lane: '?shade', place: call('divide', '?done', 2) } as const

export const shuffledStart: Option = {
  usedWith: 'shuffleLane',
  rules: [
    numbered
      .named('option:deal-the-lanes')
      .when('shuffleLane', { lane: '?lane', divisor: '?divisor', count: '?count' })
      .let('?digit', 'modulo', call('divide', '?number', '?divisor'), '?count')
      .when('shuffleOrder', { lane: '?lane', digit: '?digit', place: '?place', role: '?role' })
      .derive('dealt', { lane: '?lane', place: '?place', role: '?role' }),

    numbered
      .named('option:fill-the-next-file')
      .when('shuffled', { files: '?done', rest: '?rest', white: '?white', black: '?black' })
      .when('square', { name: '?square', file: call('add', '?done', 1), rank: 1 })
      .when('shade', { square: '?square', shade: '?shade' })
      .or(
        (paired) =>
          paired.when('dealt', { ...inShade, role: '?role' }).let('?next', 'add', '?rest', 0),
        (other) =>
          other
            .not('dealt', inShade)
            .when('dealt', { lane: 'rest', place: '?rest', role: '?role' })
            .let('?next', 'add', '?rest', 1),
      )
      .when('pieceCode', { role: '?role', colour: 'white', letter: '?capital' })
      .when('pieceCode', { role: '?role', colour: 'black', letter: '?small' })
      .derive('shuffled', {
        files: call('add', '?done', 1),
        rest: '?next',
        white: call('concat', '?white', '?capital'),
        black: call('concat', '?black', '?small'),
      }),

    rule('option:shuffled-start')
      .when('shuffleFrame', { files: '?files', between: '?between', after: '?after' })
      .when('shuffled', { files: '?files', white: '?white', black: '?black' })
      .derive('numberedSetup', { fen: call('concat', '?black', '?between', '?white', '?after') }),
  ],
}
