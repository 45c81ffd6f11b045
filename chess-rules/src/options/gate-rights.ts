// A piece keeps its gate right until it first moves. Gating and first moves both need one.
import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const played = rule('').when('played', { move: '?move', colour: '?colour' })

export const gateRights: Option = {
  usedWith: 'gateRank',
  rules: [
    played
      .named('option:gate-right-goes')
      .or(
        (moves) => moves.when('lift', { move: '?move', piece: '?piece' }),
        (passes) => passes.when('passing', { move: '?move' }).when('played', { piece: '?piece' }),
      )
      .has('?piece', 'gateRight')
      .derive('change', { id: '?piece', attr: 'gateRight', value: null }),

    rule('option:gate-feature')
      .has('?piece', 'gateRight')
      .has('?piece', 'piece', { square: '?square' })
      .derive('feature', { text: call('concat', 'G', '?square') }),
  ],
}
