import { askedCandidate, objection, ORDER } from '../kernel/objecting'
import { rule } from '../vocabulary/registry'
import { OFF_BOARD } from '../vocabulary/squares'
import type { Option } from './option'

const change = { role: '?role', colour: '?colour', becomes: '?becomes' } as const

export const promotionLimits: Option = {
  usedWith: 'promotionLimit',
  rules: [
    rule('option:at-promotion-limit')
      .when('promotionLimit', { becomes: '?sort', most: '?most' })
      .when('side', { colour: '?colour' })
      .count('?count', (all) =>
        all
          .when('sort', { role: '?alike', sort: '?sort' })
          .when('piece', { role: '?alike', colour: '?colour' }),
      )
      .test('ge', '?count', '?most')
      .when('sort', { role: '?becomes', sort: '?sort' })
      .or(
        (pawn) => pawn.when('promotion', { role: '?role', becomes: '?becomes' }),
        (inPlace) => inPlace.when('promotesInPlace', change),
        (face) => face.when('turns', { role: '?role', becomes: '?becomes' }),
      )
      .not('limitless', { role: '?role', becomes: '?becomes' })
      .derive('atLimit', { ...change, count: '?count' }),

    rule('option:promotion-limit')
      .describe(
        'A {role} can become a {becomes} only to replace one that is lost, and you still have {count}.',
      )
      .when('atLimit', { ...change, count: '?count' })
      .when('candidate', { move: '?move', ...change, from: '?from' })
      .test('ne', '?from', OFF_BOARD)
      .derive('veto', { move: '?move', reason: 'promotion-limit' }),

    askedCandidate
      .named('option:nothing-to-promote-to')
      .describe(
        'The {piece} must promote on {to}, but only to replace a piece that is lost, and you have none to replace.',
      )
      .exists('promoting', { route: '?route' })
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
