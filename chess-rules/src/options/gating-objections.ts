// Why a piece cannot enter as is written.
import { askedChoice, askedDrop, objection, ORDER } from '../kernel/objecting'
import type { Option } from './option'

const ends = { from: '?from', to: '?to' } as const
const entrant = { role: '?gate', colour: '?colour' } as const

/** After squares alone, a letter is a promotion if the move is one. */
const gating = askedChoice
  .test('ne', '?gate', '')
  .when('legal', { ...ends, becomes: '?becomes' })
  .or(
    (named) => named.test('eq', '?wanted', ''),
    (plain) => plain.test('eq', '?becomes', '?role'),
  )

const badChoice = objection('choice')

export const gatingObjections: Option = {
  usedWith: 'gates',
  rules: [
    gating
      .named('option:nothing-to-gate')
      .describe('You have no {gate} in your pocket.')
      .not('pocketed', entrant)
      .derive('objection', badChoice),

    gating
      .named('option:no-gate')
      .describe(
        'A {gate} enters only where a piece leaves your first rank with its first move, and the {piece} has no such gate.',
      )
      .lacks('?piece', 'gateRight')
      .derive('objection', badChoice),

    gating
      .named('option:gate-is-barred')
      .describe('{cause}')
      .when('noDrop', { ...entrant, square: '?from' })
      .derive('objection', badChoice),

    gating
      .named('option:gate-stays-shut')
      .describe('The {piece} only strikes, and stays where it is, so no {gate} can enter there.')
      .when('route', { ...ends, route: '?route' })
      .exists('halted', { route: '?route' })
      .derive('objection', badChoice),

    askedDrop
      .named('option:gated-not-dropped')
      .describe(
        'Your {role} is not dropped. It enters on the square that another piece leaves with its first move.',
      )
      .exists('pocketed', { role: '?role', colour: '?colour' })
      .not('droppable')
      .derive('objection', objection('drop', { order: ORDER.first })),
  ],
}
