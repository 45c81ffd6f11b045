import { call } from '@paratype/rete'
import { audit } from '../kernel/setup'
import type { Option } from './option'

const place = { role: '?role', colour: '?colour', square: '?square' } as const

const pawn = audit.when('pawnsGoForward', { role: '?role' }).when('piece', place)

/** A FEN cannot have a pawn where none could have got to. */
export const pawnRanks: Option = {
  usedWith: 'pawnsGoForward',
  rules: [
    pawn
      .named('option:flaw-unpromoted-pawn')
      .when('board', { ranks: '?last' })
      .when('ownRank', { colour: '?colour', square: '?square', rank: '?last' })
      .when('promotionZone', place)
      .derive('flaw', {
        text: call('concat', 'the ', '?role', ' on ', '?square', ' stands on its last rank'),
      }),

    pawn
      .named('option:flaw-pawn-behind-start')
      .when('ownRank', { colour: '?colour', square: '?square', rank: 1 })
      .not('suspended', { rule: 'no-pawn-on-first-rank' })
      .derive('flaw', {
        text: call('concat', 'the ', '?role', ' on ', '?square', ' stands on its first rank'),
      }),
  ],
}
