// Pieces that are royal only while their side cannot spare one. The kernel takes them all for royal,
// and these productions say when an attack on one does not count.
import { PRIORITY, stuck } from '../kernel/endings'
import { objection, ORDER } from '../kernel/objecting'
import { exposure, spared, threat } from '../kernel/royal-safety'
import { endangered } from '../kernel/safety-objections'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const kind = { role: '?role', colour: '?colour' } as const

const exposed = rule('').when('exposure', exposure)

const staying = exposed
  .when('piece', { ...kind, square: '?square' })
  .not('put', { move: '?move', square: '?square' })

const landing = exposed
  .when('put', { move: '?move', piece: '?piece', role: '?becomes', square: '?square' })
  .when('pseudoRoyal', { role: '?becomes' })
  .has('?piece', 'piece', kind)

/** A royal piece that promotes to a common one must still be safe where it lands. */
const steppingDown = rule('')
  .when('pseudoRoyal', { role: '?role' })
  .has('?piece', 'piece', kind)
  .not('plentiful', kind)
  .when('put', {
    move: '?move',
    colour: '?colour',
    piece: '?piece',
    role: '?becomes',
    square: '?square',
  })
  .not('royal', { role: '?becomes', colour: '?colour' })

export const pseudoRoyals: Option = {
  usedWith: 'royalWhile',
  rules: [
    rule('option:plentiful')
      .when('royalWhile', { most: '?most' })
      .when('survivors', { group: '?group', colour: '?colour', standing: '?standing' })
      .test('gt', '?standing', '?most')
      .when('vital', { group: '?group', role: '?role' })
      .derive('plentiful', kind),

    rule('option:promotion-makes-plenty')
      .when('promoting', { route: '?route' })
      .when('candidate', { move: '?move', route: '?route', ...kind, becomes: '?becomes' })
      .test('ne', '?role', '?becomes')
      .not('face', { role: '?becomes' })
      .when('vital', { group: '?group', role: '?becomes' })
      .when('royalWhile', { most: '?most' })
      .when('survivors', { group: '?group', colour: '?colour', standing: '?standing' })
      .test('ge', '?standing', '?most')
      .derive('crowding', { move: '?move', group: '?group' }),

    rule('option:plentiful-is-in-no-check')
      .when('plentiful', kind)
      .when('piece', { ...kind, square: '?square' })
      .when('threat', threat)
      .derive('harmless', { attacker: '?attacker', square: '?square' }),

    staying
      .named('option:plentiful-may-be-left')
      .or(
        (now) => now.when('plentiful', kind),
        (then) =>
          then
            .when('crowding', { move: '?move', group: '?group' })
            .when('vital', { group: '?group', role: '?role' }),
      )
      .derive('spared', spared),

    landing
      .named('option:plentiful-may-go')
      .or(
        (now) => now.when('plentiful', kind),
        (then) => then.not('royal', kind).exists('crowding', { move: '?move' }),
        (turns) => turns.not('royal', kind).exists('turns', { role: '?role', becomes: '?becomes' }),
      )
      .derive('spared', spared),

    steppingDown
      .named('option:watch-stepping-down')
      .derive('watched', { colour: '?colour', square: '?square' }),
    steppingDown
      .named('option:exposed-stepping-down')
      .when('threat', threat)
      .derive('exposure', exposure),

    endangered
      .named('option:cannot-be-spared')
      .describe('In this game that {royal} is royal, since you have none to spare.')
      .exists('pseudoRoyal', { role: '?royal' })
      .test('ne', '?royal', 'king')
      .derive('objection', objection('royal', { order: ORDER.after })),

    // Either piece alone may have a way out, which the kernel's sentence would deny.
    stuck
      .named('option:royals-forked')
      .describe("{colour}'s {piece} and {victim} are both in check, and no move saves both.")
      .not('endingValue', { ending: 'checkmate' })
      .when('check', { colour: '?colour', square: '?one' })
      .when('check', { colour: '?colour', square: '?other' })
      .has('?piece', 'piece', { square: '?one' })
      .has('?victim', 'piece', { square: '?other' })
      .test('lt', '?one', '?other')
      .when('side', { colour: '?colour', enemy: '?winner' })
      .derive('outcome', {
        winner: '?winner',
        reason: 'checkmate',
        priority: PRIORITY.checkmate - 0.5,
      }),
  ],
}
