import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'

/** Of several outcomes, the one with the lowest number is the result. The presets use 10 to 80. */
export const PRIORITY = {
  checkmate: 100,
  stalemate: 110,
  material: 120,
  fifty: 130,
  repetition: 140,
  players: 200,
}

const stuck = rule('').when('stuck', { colour: '?colour' })

const material = { reason: 'insufficient-material', priority: PRIORITY.material } as const

/** FIDE's dead positions hold only while every pack leaves the pieces their usual powers. */
export const orthodoxMaterial = rule('').none((packs) =>
  packs.when('pack', { id: '?pack' }).not('orthodox', { pack: '?pack' }),
)

/** There are bishops, all on one shade, and no pawn or knight. */
export const bishopsOnOneShade = orthodoxMaterial
  .not('piece', { role: { in: ['pawn', 'knight'] } })
  .when('piece', { role: 'bishop', square: '?square' })
  .when('shade', { square: '?square', shade: '?shade' })
  .none((other) =>
    other
      .when('piece', { role: 'bishop', square: '?elsewhere' })
      .not('shade', { square: '?elsewhere', shade: '?shade' }),
  )

export const endingRules = [
  rule('fide/no-move')
    .when('side', { colour: '?colour' })
    .not('legal', { colour: '?colour' })
    .has(GAME, 'turn', '?colour')
    .derive('stuck', { colour: '?colour' }),

  stuck
    .named('fide/checkmate')
    .describe('The {colour} king on {square} is in check, and no move gets it out.')
    .when('check', { colour: '?colour', square: '?square' })
    .when('side', { colour: '?colour', enemy: '?winner' })
    .derive('outcome', { winner: '?winner', reason: 'checkmate', priority: PRIORITY.checkmate }),

  stuck
    .named('fide/stalemate')
    .describe('{colour} has no legal move, and is not in check.')
    .not('check', { colour: '?colour' })
    .derive('outcome', { winner: 'none', reason: 'stalemate', priority: PRIORITY.stalemate }),

  rule('fide/bare-kings')
    .describe('Only the two kings are left.')
    .not('suspended', { rule: 'bare-kings' })
    .none((others) => others.when('piece', { role: '?role' }).test('ne', '?role', 'king'))
    .derive('draw', material),

  orthodoxMaterial
    .named('fide/lone-knight')
    .describe('A king and a knight cannot checkmate.')
    .count('?pieces', (all) => all.when('piece'))
    .test('eq', '?pieces', 3)
    .exists('piece', { role: 'knight' })
    .derive('draw', material),

  bishopsOnOneShade
    .named('fide/bishops-on-one-colour')
    .describe('Bishops that all stand on one colour cannot checkmate.')
    .not('piece', { role: { in: ['rook', 'queen'] } })
    .derive('draw', material),

  rule('fide/fifty-moves')
    .describe('Each side has made 50 moves with no capture and no pawn move.')
    .has(GAME, 'halfmoves', '?halfmoves')
    .test('ge', '?halfmoves', 100)
    .not('suspended', { rule: 'fifty-moves' })
    .derive('draw', { reason: 'fifty-moves', priority: PRIORITY.fifty }),

  rule('fide/piece-feature')
    .when('piece', { role: '?role', colour: '?colour', square: '?square' })
    .when('pieceCode', { role: '?role', colour: '?colour', letter: '?letter' })
    .derive('feature', { text: call('concat', '?square', '?letter') }),

  rule('fide/turn-feature').has(GAME, 'turn', '?colour').derive('feature', { text: '?colour' }),

  rule('fide/position')
    .collect('?features', (all) => all.when('feature', { text: '?text' }).each('?text'))
    .derive('position', { key: call('join', '?features') }),

  rule('fide/remember-position')
    .when('played')
    .has(GAME, 'ply', '?ply')
    .when('position', { key: '?key' })
    .derive('change', { id: call('concat', 'ply ', '?ply'), attr: 'seen', value: '?key' }),

  rule('fide/threefold-repetition')
    .describe('The same position has come up three times.')
    .when('position', { key: '?key' })
    .count('?before', (all) => all.when('seen', '?key'))
    .test('ge', '?before', 2)
    .derive('draw', { reason: 'threefold-repetition', priority: PRIORITY.repetition }),

  rule('fide/automatic-draw')
    .when('draw', { reason: '?reason', priority: '?priority' })
    .has(GAME, 'drawMode', 'automatic')
    .derive('outcome', { winner: 'none', reason: '?reason', priority: '?priority' }),

  rule('fide/resignation')
    .describe('{colour} resigned.')
    .has(GAME, 'resigned', '?colour')
    .when('side', { colour: '?colour', enemy: '?winner' })
    .derive('outcome', { winner: '?winner', reason: 'resignation', priority: PRIORITY.players }),

  rule('fide/agreed-draw')
    .describe('The players agreed to a draw.')
    .has(GAME, 'drawAgreed', true)
    .derive('outcome', { winner: 'none', reason: 'agreement', priority: PRIORITY.players }),

  rule('fide/abandonment')
    .describe('{colour} left the game.')
    .has(GAME, 'abandoned', { colour: '?colour', winner: '?winner' })
    .derive('outcome', { winner: '?winner', reason: 'abandonment', priority: PRIORITY.players }),

  rule('fide/declared-result')
    .describe('The result is as the game record gives it.')
    .has(GAME, 'declared', '?winner')
    .derive('outcome', { winner: '?winner', reason: 'declared', priority: PRIORITY.players }),

  rule('fide/result')
    .min('?first', (all) => all.when('outcome', { priority: '?priority' }).each('?priority'))
    .when('outcome', { priority: '?first', winner: '?winner', reason: '?reason' })
    .derive('result', { winner: '?winner', reason: '?reason' }),
]
