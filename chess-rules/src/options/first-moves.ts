// Leaps that a piece has only while it keeps its gate right, as in Cambodian chess.
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const leap = rule('')
  .when('firstOnly', { gait: '?gait' })
  .when('stride', { gait: '?gait', role: '?role', colour: '?colour', track: '?track' })
  .has('?piece', 'piece', { role: '?role', colour: '?colour', square: '?from' })
  .when('reach', { track: '?track', from: '?from', to: '?to' })
  .when('candidate', { move: '?move', piece: '?piece', to: '?to' })

const barred = { move: '?move', reason: 'first-move' } as const

export const firstMoves: Option = {
  usedWith: 'firstOnly',
  rules: [
    leap
      .named('option:first-move-is-spent')
      .describe('The {piece} may leap like that only as its first move, and has lost that right.')
      .lacks('?piece', 'gateRight')
      .derive('veto', barred),

    leap
      .named('option:first-move-in-check')
      .describe('The {piece} may not leap out of check.')
      .has('?piece', 'gateRight')
      .exists('check', { square: '?from' })
      .derive('veto', barred),

    rule('option:first-move-lost')
      .when('played', { role: '?enemyRole', colour: '?enemy', to: '?to' })
      .when('firstMovesLostTo', { role: '?role', enemyRole: '?enemyRole' })
      .when('side', { colour: '?colour', enemy: '?enemy' })
      .has('?piece', 'gateRight', '?colour')
      .has('?piece', 'piece', { role: '?role', square: '?square' })
      .when('square', { name: '?to', file: '?file', rank: '?rank' })
      .or(
        (onFile) => onFile.when('square', { name: '?square', file: '?file' }),
        (onRank) => onRank.when('square', { name: '?square', rank: '?rank' }),
      )
      .derive('change', { id: '?piece', attr: 'gateRight', value: null }),
  ],
}
