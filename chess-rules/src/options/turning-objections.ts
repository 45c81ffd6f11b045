// Why a move that can be made cannot turn its piece over as is written, or must.
import { askedChoice, objection } from '../kernel/objecting'
import type { Option } from './option'

const ends = { from: '?from', to: '?to' } as const

const playable = askedChoice.exists('legal', ends)

/** The text names a turning that the piece has, though not with this move. */
const elsewhere = playable
  .when('turns', { role: '?role', becomes: '?becomes', sign: '?its', asPawn: '?asPawn' })
  .or(
    (bySign) => bySign.test('eq', '?sign', '?its'),
    (byName) => byName.test('eq', '?wanted', '?becomes'),
  )
  .not('candidate', { ...ends, becomes: '?becomes' })

const signed = playable.test('ne', '?sign', '').not('turns', { role: '?role', sign: '?sign' })

const badChoice = objection('choice')

export const turningObjections: Option = {
  usedWith: 'turns',
  rules: [
    elsewhere
      .named('option:strike-does-not-turn')
      .describe('The {piece} only strikes, and a piece that stays where it is does not promote.')
      .when('route', { ...ends, route: '?route' })
      .exists('halted', { route: '?route' })
      .derive('objection', badChoice),

    elsewhere
      .named('option:turning-short-of-zone')
      .describe('The {piece} promotes only on reaching the promotion zone, and {to} is outside it.')
      .test('eq', '?asPawn', true)
      .not('turningZone', { colour: '?colour', square: '?to' })
      .derive('objection', badChoice),

    elsewhere
      .named('option:turning-outside-zone')
      .describe(
        'The {piece} turns over only on a move that starts or ends in the promotion zone, and {from} and {to} are both outside it.',
      )
      .not('turningZone', { colour: '?colour', square: '?from' })
      .not('turningZone', { colour: '?colour', square: '?to' })
      .derive('objection', badChoice),

    signed
      .named('option:turned-already')
      .describe('The {piece} is a promoted {plain} already.')
      .test('eq', '?sign', '+')
      .when('face', { role: '?role', plain: '?plain' })
      .derive('objection', badChoice),

    signed
      .named('option:no-other-face')
      .describe('A {role} does not promote.')
      .test('eq', '?sign', '+')
      .derive('objection', badChoice),

    signed
      .named('option:no-turning-back')
      .describe('The {piece} does not turn back into a {plain}.')
      .when('face', { role: '?role', plain: '?plain' })
      .derive('objection', badChoice),

    signed
      .named('option:nothing-to-turn-back')
      .describe('The {piece} is not promoted, so it cannot turn back.')
      .derive('objection', badChoice),

    playable
      .named('option:only-one-face')
      .describe('A {role} can become only a {becomes}.')
      .test('ne', '?wanted', '')
      .when('turns', { role: '?role', becomes: '?becomes', asPawn: false })
      .not('turns', { role: '?role', becomes: '?wanted' })
      .not('promotion', { role: '?role' })
      .derive('objection', badChoice),

    playable
      .named('option:must-turn-at-dead-end')
      .describe(
        'The {piece} must promote on {to}, since a {role} could never move again from there.',
      )
      .test('eq', '?wanted', '')
      .test('eq', '?sign', '')
      .when('candidate', { ...ends, move: '?move', becomes: '?role' })
      .exists('veto', { move: '?move', reason: 'dead-end' })
      .derive(
        'objection',
        objection('choice', { replaces: ['option:move-to-dead-end', 'option:must-turn'] }),
      ),
  ],
}
