// Games that somebody wins where others would be drawn.
import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import { showing } from './move-record'
import type { Option } from './option'

/** A draw that the players choose stays one, and so does one that a goal or a count gives. */
// prettier-ignore
const DECIDED = [
  'stalemate', 'insufficient-material', 'fifty-moves', 'move-limit', 'threefold-repetition', 'repetition',
  'perpetual-check', 'perpetual-chase', 'passes', 'bikjang', 'time',
]

const drawn = rule('')
  .when('outcome', { winner: 'none', reason: '?reason', priority: '?priority' })
  .test('includes', DECIDED, '?reason')

const decided = {
  winner: '?winner',
  reason: '?reason',
  priority: call('subtract', '?priority', 0.125),
} as const

const score = { colour: '?colour', points: '?points', unit: '?unit' } as const

export const drawOdds: Option = {
  usedWith: 'drawOdds',
  rules: [
    drawn
      .named('option:draw-odds')
      .describe('In this game a draw counts as a win for {winner}.')
      .when('drawOdds', { colour: '?winner' })
      .derive('outcome', decided),
  ],
}

export const tiePoints: Option = {
  usedWith: 'tieBonus',
  rules: [
    rule('option:score')
      .when('tieBonus', { colour: '?colour', points: '?bonus', unit: '?unit' })
      .sum('?sum', (all) =>
        all
          .has('?piece', 'piece', { role: '?role', colour: '?colour' })
          .when('tiePoints', { role: '?role', points: '?worth' })
          .each('?worth'),
      )
      .derive('score', { ...score, points: call('add', '?sum', '?bonus') }),

    drawn
      .named('option:more-points')
      .describe('So the {unit} decide, and {winner} has {points} against {theirs}.')
      .when('score', { ...score, colour: '?winner' })
      .when('score', { points: '?theirs' })
      .test('gt', '?points', '?theirs')
      .derive('outcome', decided),

    showing
      .named('option:show-score')
      .when('score', score)
      .derive('status', { colour: '?colour', text: call('concat', '?points', ' ', '?unit') }),
  ],
}
