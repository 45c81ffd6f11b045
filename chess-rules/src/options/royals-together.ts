import { objection, ORDER } from '../kernel/objecting'
import { threatOnRoyal } from '../kernel/royal-safety'
import { endangered } from '../kernel/safety-objections'
import { rule } from '../vocabulary/registry'
import { OFF_BOARD } from '../vocabulary/squares'
import type { Option } from './option'

const kind = { role: '?role', colour: '?colour' } as const
const safeSquare = { colour: '?colour', square: '?safe' } as const

/** Check is an attack on all of them at once, as in Spartan chess. */
export const royalsTogether: Option = {
  usedWith: 'royalTogether',
  rules: [
    threatOnRoyal
      .named('option:another-royal-is-safe')
      .when('royalTogether', { colour: '?colour' })
      .when('royal', kind)
      .when('piece', { ...safeSquare, role: '?role' })
      .not('threat', { ...safeSquare, blockers: '?n', screens: '?n' })
      .derive('harmless', { attacker: '?attacker', square: '?square' }),

    rule('option:another-royal-would-be-safe')
      .when('endangers', { move: '?move', colour: '?colour' })
      .when('royalTogether', { colour: '?colour' })
      .when('candidate', { move: '?move', from: '?from', to: '?to' })
      // One that is dropped must be safe by itself, and rescues no other.
      .none((drop) =>
        drop.test('eq', '?from', OFF_BOARD).when('endangers', { move: '?move', square: '?to' }),
      )
      .when('royal', kind)
      .or(
        (stays) =>
          stays
            .has('?piece', 'piece', { ...safeSquare, role: '?role' })
            .not('lift', { move: '?move', piece: '?piece' }),
        (lands) =>
          lands
            .test('ne', '?from', OFF_BOARD)
            .when('put', { ...safeSquare, move: '?move', role: '?role', owner: '?colour' }),
      )
      .not('endangers', { move: '?move', square: '?safe' })
      .derive('waiver', { move: '?move', reason: 'king-safety' }),

    endangered
      .named('option:all-royals-attacked')
      .describe('One of your {name}s must be safe, and this move leaves them all attacked.')
      .when('royalTogether', { colour: '?colour' })
      .when('royalName', { colour: '?colour', name: '?name' })
      .some((two) =>
        two.when('endangers', { move: '?move', square: '?other' }).test('ne', '?other', '?square'),
      )
      .derive('objection', objection('royals', { order: ORDER.first })),
  ],
}
