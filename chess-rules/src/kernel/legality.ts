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

/** The colour whose `legal` moves may be played now. */
export const onMove = rule('kernel:on-move').not('result').has(GAME, 'turn', '?colour').query()

const allowed = rule('').when('candidate', choice).not('refused', { move: '?move' })

const demanded = rule('')
  .when('compulsory', { move: '?move' })
  .when('candidate', choice)
  .not('refused', { move: '?move' })

export const legalityRules = [
  rule('kernel:refused')
    .when('veto', { move: '?move', reason: '?reason' })
    .not('suspended', { rule: '?reason' })
    .not('waiver', { move: '?move', reason: '?reason' })
    .derive('refused', { move: '?move' }),

  allowed.named('kernel:allowed').when('readByPack', { attr: 'allowed' }).derive('allowed', choice),

  // Compulsion is judged after the vetoes: a capture that is itself forbidden compels nobody.
  demanded.named('kernel:compelled').derive('compelled', { colour: '?colour' }),

  allowed.named('kernel:legal').not('compelled', { colour: '?colour' }).derive('legal', choice),

  demanded.named('kernel:legal-by-compulsion').derive('legal', choice),

  onMove,
]
