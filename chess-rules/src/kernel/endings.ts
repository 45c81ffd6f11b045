import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'

/** Of several outcomes, the one with the lowest number is the result. The presets use 10 to 80. */
export const PRIORITY = {
  // Each of these three has the next number too, for the side to move.
  extinction: 88,
  flag: 90,
  castling: 92,
  checks: 94,
  passes: 96,
  checkmate: 100,
  stalemate: 110,
  material: 120,
  moveLimit: 130,
  toAndFro: 132,
  perpetualCheck: 135,
  chase: 137,
  repetition: 140,
  counting: 145,
  players: 200,
}

export const stuck = rule('').when('stuck', { colour: '?colour' })

export const endingRules = [
  rule('kernel:no-move')
    .when('side', { colour: '?colour' })
    .not('legal', { colour: '?colour' })
    .has(GAME, 'turn', '?colour')
    .derive('stuck', { colour: '?colour' }),

  stuck
    .named('kernel:checkmate')
    .describe('The {colour} {role} on {square} is in check, and no move gets it out.')
    .not('endingValue', { ending: 'checkmate' })
    .when('check', { colour: '?colour', square: '?square' })
    .when('piece', { role: '?role', square: '?square' })
    .when('side', { colour: '?colour', enemy: '?winner' })
    .derive('outcome', { winner: '?winner', reason: 'checkmate', priority: PRIORITY.checkmate }),

  stuck
    .named('kernel:stalemate')
    .describe('{colour} has no legal move, and is not in check.')
    .not('endingValue', { ending: 'stalemate' })
    .not('check', { colour: '?colour' })
    .derive('outcome', { winner: 'none', reason: 'stalemate', priority: PRIORITY.stalemate }),

  rule('kernel:automatic-claim')
    .when('claim', { winner: '?winner', reason: '?reason', priority: '?priority' })
    .has(GAME, 'drawMode', 'automatic')
    .derive('outcome', { winner: '?winner', reason: '?reason', priority: '?priority' }),

  rule('kernel:resignation')
    .describe('{colour} resigned.')
    .has(GAME, 'resigned', '?colour')
    .when('side', { colour: '?colour', enemy: '?winner' })
    .derive('outcome', { winner: '?winner', reason: 'resignation', priority: PRIORITY.players }),

  rule('kernel:agreed-draw')
    .describe('The players agreed to a draw.')
    .has(GAME, 'drawAgreed', true)
    .derive('outcome', { winner: 'none', reason: 'agreement', priority: PRIORITY.players }),

  rule('kernel:abandonment')
    .describe('{colour} left the game.')
    .has(GAME, 'abandoned', { colour: '?colour', winner: '?winner' })
    .derive('outcome', { winner: '?winner', reason: 'abandonment', priority: PRIORITY.players }),

  rule('kernel:declared-result')
    .describe('The result is as the game record gives it.')
    .has(GAME, 'declared', '?winner')
    .derive('outcome', { winner: '?winner', reason: 'declared', priority: PRIORITY.players }),

  rule('kernel:result')
    .min('?first', (all) => all.when('outcome', { priority: '?priority' }).each('?priority'))
    .when('outcome', { priority: '?first', winner: '?winner', reason: '?reason' })
    .derive('result', { winner: '?winner', reason: '?reason' }),
]
