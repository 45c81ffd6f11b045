// How a move that `kernel:royal-safety` vetoes would expose a royal piece. For each attacker, the
// first of these that fits is heard.
import { call } from '@paratype/rete'
import { askedCandidate, objection } from './objecting'
import { exposure, royalSafety } from './royal-safety'

export const endangered = askedCandidate
  .when('endangers', exposure)
  .not('castling', { move: '?move' })
  .not('suspended', { rule: 'king-safety' })
  .not('waiver', { move: '?move', reason: 'king-safety' })
  .or(
    (lands) => lands.when('put', { move: '?move', role: '?royal', square: '?square' }),
    (stays) =>
      stays
        .not('put', { move: '?move', square: '?square' })
        .when('piece', { role: '?royal', square: '?square' }),
  )

export const exposed = {
  ...objection('', { replaces: [royalSafety.name] }),
  topic: call('concat', '?attacker', ' attacks ', '?square'),
} as const

/** A royal piece that stays where it is, and the pieces that leave a gap in the line to it. */
export const uncovered = endangered
  .not('put', { move: '?move', square: '?square' })
  .test('ne', '?blockers', '?screens')
  .collect('?obstacles', (gone) =>
    gone
      .when('lift', { move: '?move', piece: '?one', square: { in: '?path', as: '?gap' } })
      .not('put', { move: '?move', square: '?gap' })
      .each('?one'),
  )

const otherThanMover = { move: '?move', piece: '?victim', square: '?left' } as const

const removal = uncovered
  .when('lift', otherThanMover)
  .test('includes', '?obstacles', '?victim')
  .test('ne', '?victim', '?piece')

export const safetyObjectionRules = [
  endangered
    .named('kernel:royal-into-attack')
    .describe('Your {royal} would be attacked on {square} by the {attacker}.')
    .exists('put', { move: '?move', square: '?square' })
    .derive('objection', exposed),

  endangered
    .named('kernel:still-in-check')
    .describe(
      'Your {royal} on {square} is in check from the {attacker}, and this move leaves it there.',
    )
    .test('eq', '?blockers', '?screens')
    .derive('objection', exposed),

  removal
    .named('kernel:exposed-by-effect')
    .describe('{cause} That would expose your {royal} on {square} to the {attacker}.')
    .test('eq', '?obstacles', call('list', '?victim'))
    .derive('objection', exposed),

  removal
    .named('kernel:exposed-by-effects')
    .describe(
      '{cause} Without the {obstacles}, your {royal} on {square} would be exposed to the {attacker}.',
    )
    .derive('objection', exposed),

  removal
    .named('kernel:exposed-by-removal')
    .describe(
      'This move would take the {obstacles} out of the way, and expose your {royal} on {square} to the {attacker}.',
    )
    .derive('objection', exposed),

  uncovered
    .named('kernel:makes-a-screen')
    .describe('The {attacker} would jump your {role} to attack your {royal} on {square}.')
    .exists('put', { move: '?move', piece: '?piece', square: { in: '?path' } })
    .derive('objection', exposed),

  uncovered
    .named('kernel:sets-down-a-screen')
    .describe(
      'The {attacker} would jump the {screenRole} set down on {place} to attack your {royal} on {square}.',
    )
    .when('put', { move: '?move', role: '?screenRole', square: { in: '?path', as: '?place' } })
    .derive('objection', exposed),

  uncovered
    .named('kernel:pin-behind-screen')
    .describe('Your {role} is pinned by the {attacker}, which would jump the {screen}.')
    .test('includes', '?obstacles', '?piece')
    .has('?screen', 'piece', { square: { in: '?path' } })
    .not('lift', { move: '?move', piece: '?screen' })
    .derive('objection', exposed),

  uncovered
    .named('kernel:pin')
    .describe(
      'Your {role} is pinned by the {attacker}: moving it would expose your {royal} on {square}.',
    )
    .test('includes', '?obstacles', '?piece')
    .derive('objection', exposed),
]
