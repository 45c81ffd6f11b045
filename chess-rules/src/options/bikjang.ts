// In janggi the generals may face each other. The side to move must then end that, or pass.
import { PRIORITY } from '../kernel/endings'
import { royalPiece } from '../kernel/royal-safety'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { showing } from './move-record'
import type { Option } from './option'
import { passed } from './passing'

const look = { dx: '?dx', dy: '?dy', from: '?there', plain: true } as const

const faceOff = rule('').when('faceOff', { colour: '?colour', there: '?there', path: '?path' })

const answer = faceOff
  .when('candidate', {
    move: '?move',
    piece: '?piece',
    role: '?role',
    colour: '?colour',
    to: '?to',
  })
  .not('passing', { move: '?move' })

const stillFacing = { move: '?move', reason: 'bikjang' } as const

const MUST_END = 'The {royal}s face each other. You must end that with this move, or pass.'

export const bikjang: Option = {
  usedWith: 'facingEnds',
  rules: [
    royalPiece
      .named('option:face-off')
      .when('side', { colour: '?colour', enemy: '?enemy' })
      .when('royal', { role: '?theirs', colour: '?enemy' })
      .when('piece', { role: '?theirs', colour: '?enemy', square: '?there' })
      .when('facingEnds', { set: '?set' })
      .when('direction', { set: '?set', dx: '?dx', dy: '?dy' })
      .when('ray', { ...look, to: '?square', path: '?path' })
      .not('barrier', { square: { in: '?path' } })
      .not('piece', { square: { in: '?path' } })
      .has(GAME, 'turn', '?colour')
      .derive('faceOff', { colour: '?colour', there: '?there', path: '?path' }),

    answer
      .named('option:face-off-not-blocked')
      .describe(MUST_END)
      .not('royal', { role: '?role', colour: '?colour' })
      .none((between) => between.test('includes', '?path', '?to'))
      .when('royalName', { colour: '?colour', name: '?royal' })
      .derive('veto', stillFacing),

    answer
      .named('option:face-off-not-left')
      .describe(MUST_END)
      .when('royal', { role: '?role', colour: '?colour' })
      .when('facingEnds', { set: '?set' })
      .when('direction', { set: '?set', dx: '?dx', dy: '?dy' })
      .when('ray', { ...look, to: '?to', path: '?line' })
      .none((other) =>
        other.has('?one', 'piece', { square: { in: '?line' } }).test('ne', '?one', '?piece'),
      )
      .when('royalName', { colour: '?colour', name: '?royal' })
      .derive('veto', stillFacing),

    faceOff
      .named('option:face-off-pass')
      .when('candidate', { move: '?move', colour: '?colour' })
      .when('passing', { move: '?move' })
      .derive('waiver', { move: '?move', reason: 'king-safety' }),

    passed
      .named('option:bikjang')
      .describe('The {royal}s face each other, and {passer} has passed.')
      .exists('faceOff')
      .when('royalName', { colour: '?passer', name: '?royal' })
      .derive('outcome', { winner: 'none', reason: 'bikjang', priority: PRIORITY.passes }),

    showing
      .named('option:show-face-off')
      .when('faceOff', { colour: '?colour' })
      .not('result')
      .derive('status', { colour: '?colour', text: 'Bikjang: a pass ends the game' }),
  ],
}
