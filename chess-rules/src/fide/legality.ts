import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'

const choice = {
  move: '?move',
  colour: '?colour',
  role: '?role',
  becomes: '?becomes',
  from: '?from',
  to: '?to',
} as const

/** What the side to move may play. `Game` lists these matches, and a move is played from one. */
export const playable = rule('fide/playable')
  .not('result')
  .has(GAME, 'turn', '?colour')
  .when('legal', choice)

const allowed = rule('').when('candidate', choice).not('refused', { move: '?move' })

const demanded = rule('')
  .when('compulsory', { move: '?move' })
  .when('candidate', choice)
  .not('refused', { move: '?move' })

export const legalityRules = [
  rule('fide/refused')
    .when('veto', { move: '?move', reason: '?reason' })
    .not('suspended', { rule: '?reason' })
    .not('waiver', { move: '?move', reason: '?reason' })
    .derive('refused', { move: '?move' }),

  allowed.named('fide/allowed').when('readByPack', { attr: 'allowed' }).derive('allowed', choice),

  // A second tier, because only a move that nothing vetoes can be compulsory.
  demanded.named('fide/compelled').derive('compelled', { colour: '?colour' }),

  allowed.named('fide/legal').not('compelled', { colour: '?colour' }).derive('legal', choice),

  demanded.named('fide/legal-by-compulsion').derive('legal', choice),

  playable.query(),
]
