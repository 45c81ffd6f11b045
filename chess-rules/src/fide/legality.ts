import { rule } from '../rules/registry'
import { GAME } from '../rules/schema'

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

export const legalityRules = [
  rule('fide/refused')
    .when('veto', { move: '?move', reason: '?reason' })
    .not('suspended', { rule: '?reason' })
    .not('waiver', { move: '?move', reason: '?reason' })
    .derive('refused', { move: '?move' }),

  rule('fide/allowed')
    .when('candidate', choice)
    .not('refused', { move: '?move' })
    .derive('allowed', choice),

  // A second tier, because only a move that nothing vetoes can be compulsory.
  rule('fide/compelled')
    .when('compulsory', { move: '?move' })
    .when('allowed', { move: '?move', colour: '?colour' })
    .derive('compelled', { colour: '?colour' }),

  rule('fide/legal')
    .when('allowed', choice)
    .not('compelled', { colour: '?colour' })
    .derive('legal', choice),

  rule('fide/legal-by-compulsion')
    .when('compulsory', { move: '?move' })
    .when('allowed', choice)
    .derive('legal', choice),

  playable.query(),
]
