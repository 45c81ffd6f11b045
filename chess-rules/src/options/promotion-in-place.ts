// A promotion that is a move of its own, as in sittuyin: on the spot, or with one move of the new piece.
import { noPass } from '../kernel/asking'
import { PRIORITY } from '../kernel/endings'
import { journey } from '../kernel/moves'
import { askedChoice, objection, ORDER } from '../kernel/objecting'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import type { Option } from './option'

const change = { role: '?role', colour: '?colour', becomes: '?becomes' } as const

const newStride = {
  role: '?becomes',
  colour: '?colour',
  track: '?track',
  screens: '?screens',
  captures: true,
} as const

const promotion = rule('')
  .when('promotesInPlace', { ...change, letter: '?letter' })
  .has('?piece', 'piece', { role: '?role', colour: '?colour', square: '?from' })
  .count('?pawns', (all) => all.when('piece', { role: '?role', colour: '?colour' }))
  .some((ready) =>
    ready.or(
      (last) => last.test('eq', '?pawns', 1),
      (zone) => zone.when('inPlaceZone', { role: '?role', colour: '?colour', square: '?from' }),
    ),
  )
  .or(
    (stays) => stays.let('?to', 'concat', '?from'),
    (steps) =>
      steps
        .when('stride', newStride)
        .when('reach', { track: '?track', from: '?from', to: '?to', path: '?path' })
        .not('piece', { square: '?to' })
        .count('?blockers', (on) => on.when('piece', { square: { in: '?path' } }))
        .test('eq', '?blockers', '?screens'),
  )
  .let('?move', 'concat', '?from', '?to', '?letter')

const askedInVain = askedChoice
  .when('promotesInPlace', change)
  .not('candidate', { from: '?from', to: '?to', becomes: '?becomes' })

const askedToPromote = askedInVain.test('eq', '?wanted', '?becomes')

const unready = askedInVain
  .not('inPlaceZone', { role: '?role', colour: '?colour', square: '?from' })
  .some((other) =>
    other
      .has('?other', 'piece', { role: '?role', colour: '?colour' })
      .test('ne', '?other', '?piece'),
  )

const NOT_READY = 'The {piece} may promote only from a promotion square, or as your last {role}.'

const badChoice = objection('choice', { order: ORDER.first })

const promoting = { move: '?move', ...change, to: '?to' } as const

export const promotionInPlace: Option = {
  usedWith: 'promotesInPlace',
  rules: [
    promotion.named('option:promoting-in-place').derive('promotingInPlace', promoting),

    promotion
      .named('option:promotion-in-place')
      .describe('The {piece} can become a {becomes} on {to}.')
      .derive('candidate', { ...journey, move: '?move', route: '?move', becomes: '?becomes' }),

    rule('option:promotion-in-place-attacks')
      .describe('A new {becomes} may attack nothing, and on {to} it would attack the {victim}.')
      .when('promotingInPlace', promoting)
      .when('candidate', { move: '?move', from: '?from' })
      .when('stride', { ...newStride, enemy: '?enemy' })
      .when('reach', { track: '?track', from: '?to', to: '?square', path: '?path' })
      .has('?victim', 'piece', { colour: '?enemy', square: '?square' })
      .count('?blockers', (on) =>
        on.when('piece', { square: { in: '?path', as: '?at' } }).test('ne', '?at', '?from'),
      )
      .test('eq', '?blockers', '?screens')
      .derive('veto', { move: '?move', reason: 'promotion-attacks' }),

    rule('option:promotion-in-place-restrained')
      .when('promotingInPlace', { move: '?move' })
      .derive('restrained', { move: '?move', what: 'promotion' }),

    unready
      .named('option:not-ready-to-promote')
      .describe(NOT_READY)
      .test('eq', '?from', '?to')
      .derive('objection', noPass),

    unready
      .named('option:not-ready-to-step-and-promote')
      .describe(NOT_READY)
      .test('eq', '?wanted', '?becomes')
      .derive('objection', badChoice),

    askedToPromote
      .named('option:promotion-goes-too-far')
      .describe(
        'The {piece} promotes where it stands, or with one move as a {becomes} to an empty square.',
      )
      .derive('objection', badChoice),

    rule('option:only-promotion-left')
      .describe('{colour} has no move but to promote its last {role}, which it need not do.')
      .has(GAME, 'turn', '?colour')
      .count('?pieces', (all) => all.when('piece', { colour: '?colour' }))
      .test('eq', '?pieces', 2)
      .when('promotesInPlace', { role: '?role', colour: '?colour' })
      .exists('piece', { role: '?role', colour: '?colour' })
      .not('check', { colour: '?colour' })
      .none((other) =>
        other
          .when('legal', { move: '?move', colour: '?colour' })
          .not('promotingInPlace', { move: '?move' }),
      )
      .derive('claim', { winner: 'none', reason: 'stalemate', priority: PRIORITY.counting + 1 }),
  ],
}
