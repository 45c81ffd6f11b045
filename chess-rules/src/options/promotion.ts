import { journey, routeAndZone } from '../kernel/moves'
import { askedCandidate, objection, ORDER } from '../kernel/objecting'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const inZone = routeAndZone.test('gt', '?zones', 0)

const promoting = rule('').when('promoting', { route: '?route' }).when('route', journey)

export const promotion: Option = {
  usedWith: 'promotionZone',
  rules: [
    inZone
      .named('option:promotion-zone')
      .not('halted', { route: '?route' })
      .derive('promoting', { route: '?route' }),

    inZone
      .named('option:promotion-halted')
      .when('halted', { route: '?route' })
      .derive('candidate', { move: '?route', ...journey, becomes: '?role' }),

    promoting
      .named('option:promotion')
      .describe('The {piece} can become a {becomes} on {to}.')
      .when('promotion', { role: '?role', becomes: '?becomes', letter: '?letter' })
      .not('barredPromotion', { role: '?role', colour: '?colour', becomes: '?becomes' })
      .let('?move', 'concat', '?route', '?letter')
      .derive('candidate', { move: '?move', ...journey, becomes: '?becomes' }),
  ],
}

export const optionalPromotion: Option = {
  usedWith: 'mayStay',
  rules: [
    promoting
      .named('option:promotion-declined')
      .describe('The {piece} may go to {to} without promoting.')
      .when('mayStay', { role: '?role', colour: '?colour', square: '?to' })
      .derive('candidate', { move: '?route', ...journey, becomes: '?role' }),
  ],
}

export const promotionLimits: Option = {
  usedWith: 'promotionLimit',
  rules: [
    promoting
      .named('option:promotion-limit')
      .describe(
        'A {role} can become a {becomes} only to replace one that is lost, and you still have {count}.',
      )
      .when('candidate', { move: '?move', route: '?route', becomes: '?becomes' })
      .test('ne', '?becomes', '?role')
      .when('promotionLimit', { becomes: '?becomes', most: '?most' })
      .count('?count', (all) => all.when('piece', { role: '?becomes', colour: '?colour' }))
      .test('ge', '?count', '?most')
      .derive('veto', { move: '?move', reason: 'promotion-limit' }),

    askedCandidate
      .named('option:nothing-to-promote-to')
      .describe(
        'The {piece} must promote on {to}, but only to replace a piece that is lost, and you have none to replace.',
      )
      .none((open) =>
        open
          .when('candidate', { move: '?choice', route: '?route' })
          .not('veto', { move: '?choice', reason: 'promotion-limit' }),
      )
      .not('suspended', { rule: 'promotion-limit' })
      .derive(
        'objection',
        objection('promotion', { order: ORDER.first, replaces: ['option:promotion-limit'] }),
      ),
  ],
}
