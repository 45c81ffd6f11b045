import { helpless, onFlag } from '../kernel/time'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { ends, illegal, preset } from './authoring'

const capture = rule('')
  .when('capture', { move: '?move', colour: '?colour' })
  .when('candidate', { move: '?move', piece: '?capturer', from: '?from', to: '?to' })

const blast = capture
  .when('adjacent', { from: '?to', to: '?square' })
  .has('?piece', 'piece', { role: '?role', colour: '?owner', square: '?square' })
  .test('ne', '?role', 'pawn')

const kingInBlast = blast.when('royal', { role: '?role', colour: '?owner' })

const royal = rule('').when('royal', { role: '?role' })

const royalPiece = rule('')
  .when('royal', { role: '?role', colour: '?enemy' })
  .has('?king', 'piece', { role: '?role', colour: '?enemy', square: '?beside' })

const kingless = rule('')
  .when('side', { colour: '?loser', enemy: '?winner' })
  .when('royal', { role: '?role', colour: '?loser' })
  .not('piece', { role: '?role', colour: '?loser' })

const explosion = rule('')
  .when('played', { move: '?move', to: '?to' })
  .exists('capture', { move: '?move' })

const againstBareKing = onFlag
  .count('?theirs', (all) => all.when('piece', { colour: '?loser' }))
  .test('eq', '?theirs', 1)
  .count('?ours', (all) => all.when('piece', { colour: '?colour' }))

const burst = { shape: 'burst', tone: 'orange', text: '', label: 'Explosion' } as const

const KING_NEVER_CAPTURES = 'A {role} never captures in Atomic, since it would explode.'

export const atomic = preset({
  id: 'atomic',
  name: 'Atomic',
  description:
    'A capture explodes: it removes both pieces and every non-pawn beside them. Blow up the enemy king to win.',
  category: 'abilities',
  needs: ['one-royal'],
  incompatibleWith: [
    'nightriders',
    'hit-points',
    'capture-shield',
    'crazyhouse',
    'antichess',
    'horde',
    'racing-kings',
  ],
  rules: [
    royal
      .named('king-gaits-never-capture')
      .describe(KING_NEVER_CAPTURES)
      .when('gait', { name: '?gait', role: 'king' })
      .derive('disarmed', { gait: '?gait', role: '?role' }),
    royal
      .named('king-courses-never-capture')
      .describe(KING_NEVER_CAPTURES)
      .when('course', { gait: '?gait', role: '?role' })
      .derive('disarmed', { gait: '?gait', role: '?role' }),
    rule('capturer-does-not-land')
      .when('target', { route: '?route' })
      .derive('ownEffects', { route: '?route' }),
    capture
      .named('capturer-explodes')
      .derive('lift', { move: '?move', colour: '?colour', piece: '?capturer', square: '?from' }),
    // The kernel lifts it too, but the blast is why nothing takes its place.
    rule('victim-explodes')
      .describe('The blast would remove the {victim}, and your own piece with it.')
      .when('capture', { move: '?move', colour: '?colour', victim: '?victim', square: '?square' })
      .derive('lift', { move: '?move', colour: '?colour', piece: '?victim', square: '?square' }),
    blast
      .named('neighbour-explodes')
      .describe('The blast would remove the {piece}.')
      .derive('lift', { move: '?move', colour: '?colour', piece: '?piece', square: '?square' }),
    kingInBlast
      .named('own-king')
      .describe('That capture would blow up your own {role} on {square}.')
      .test('eq', '?owner', '?colour')
      .derive('veto', { move: '?move', reason: 'own-king-explodes' }),
    kingInBlast
      .named('winning-beats-check')
      .test('ne', '?owner', '?colour')
      .derive('waiver', { move: '?move', reason: 'king-safety' }),
    royalPiece
      .named('winning-by-direct-capture')
      .when('capture', { move: '?move', victim: '?king' })
      .derive('waiver', { move: '?move', reason: 'king-safety' }),
    royalPiece
      .named('touching-kings')
      .when('side', { colour: '?colour', enemy: '?enemy' })
      .when('adjacent', { from: '?beside', to: '?square' })
      .derive('sanctuary', { colour: '?colour', square: '?square' }),
    kingless
      .named('king-explodes')
      .describe('The {loser} {role} has been blown up.')
      .derive('outcome', { winner: '?winner', reason: 'atomic', priority: 10 }),
    kingless.named('winner-may-be-in-check').derive('mayStayInCheck', { colour: '?winner' }),
    rule('loser-has-no-king')
      .has(GAME, 'turn', '?colour')
      .derive('mayLackKing', { colour: '?colour' }),
    againstBareKing
      .named('one-piece-cannot-mate')
      .test('le', '?ours', 2)
      .not('piece', { role: { in: ['pawn', 'queen'] } })
      .derive('helpless', helpless),
    againstBareKing
      .named('two-knights-cannot-mate')
      .test('eq', '?ours', 3)
      .not('piece', { role: { in: ['pawn', 'bishop', 'rook', 'queen'] } })
      .derive('helpless', helpless),
    onFlag
      .named('bishops-never-meet')
      .not('piece', { role: { in: ['pawn', 'knight', 'rook', 'queen'] } })
      .exists('piece', { role: 'bishop', colour: '?loser' })
      .none((pair) =>
        pair
          .when('piece', { role: 'bishop', colour: '?colour', square: '?ours' })
          .when('piece', { role: 'bishop', colour: '?loser', square: '?theirs' })
          .when('shade', { square: '?ours', shade: '?shade' })
          .when('shade', { square: '?theirs', shade: '?shade' }),
      )
      .derive('helpless', helpless),
    explosion.named('show-centre').derive('flash', { ...burst, square: '?to' }),
    explosion
      .named('show-blast')
      .when('adjacent', { from: '?to', to: '?square' })
      .derive('flash', { ...burst, square: '?square' }),
  ],
  examples: [
    ends(
      'A capture beside the king blows it up.',
      '3qk3/5p2/8/6N1/8/8/8/4K3 w - - 0 1',
      'g5f7',
      'white',
      'atomic',
    ),
    illegal('A king never captures.', '7k/8/8/8/8/8/p7/K7 w - - 0 1', 'a1a2'),
    illegal('No capture may blow up your own king.', '6k1/8/8/8/8/8/1n5R/K7 w - - 0 1', 'h2b2'),
  ],
})
