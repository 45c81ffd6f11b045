// A captured piece joins the captor's pocket. Crazyhouse has the same productions.
import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import { shared, type Option } from './option'

const taken = rule('')
  .when('taken', { piece: '?victim', colour: '?colour' })
  .has('?victim', 'piece', { role: '?role', colour: '?owner' })

const whole = taken.none((demoted) =>
  demoted.has('?victim', 'promoted').when('demotesTo', { colour: '?owner' }),
)

const promoted = rule('').has('?piece', 'promoted').has('?piece', 'piece', { square: '?square' })

const pocket = { id: '?victim', attr: 'pocketed' } as const

export const pocketingRules = [
  rule('taken')
    .when('played', { move: '?move' })
    .when('capture', { move: '?move', colour: '?colour', victim: '?victim' })
    .not('putBack', { piece: '?victim' })
    .derive('taken', { piece: '?victim', colour: '?colour' }),

  whole
    .named('pocket')
    .not('face', { role: '?role' })
    .none((king) =>
      king.when('royal', { role: '?role', colour: '?owner' }).not('pseudoRoyal', { role: '?role' }),
    )
    .derive('change', { ...pocket, value: call('record', 'role', '?role', 'colour', '?colour') }),

  whole
    .named('pocket-plain-face')
    .when('face', { role: '?role', plain: '?plain' })
    .derive('change', { ...pocket, value: call('record', 'role', '?plain', 'colour', '?colour') }),

  taken
    .named('pocket-as-pawn')
    .has('?victim', 'promoted')
    .when('demotesTo', { role: '?pawn', colour: '?owner' })
    .derive('change', { ...pocket, value: call('record', 'role', '?pawn', 'colour', '?colour') }),

  rule('mark-promoted')
    .when('played', { piece: '?piece', role: '?role', becomes: '?becomes' })
    .test('ne', '?role', '?becomes')
    .exists('demotesTo')
    .not('face', { role: '?becomes' })
    .not('face', { role: '?role' })
    .derive('change', { id: '?piece', attr: 'promoted', value: true }),

  promoted.named('promoted-feature').derive('feature', { text: '?square' }),

  promoted.named('show-promoted').derive('marker', {
    square: '?square',
    shape: 'badge',
    tone: 'grey',
    text: '~',
    label: 'Promoted: if captured, it goes to the pocket as a pawn.',
  }),
]

export const capturesToPocket: Option = {
  usedWith: 'pocketsCaptures',
  rules: [
    ...shared(pocketingRules),

    // A pawn that promotes and explodes with one move reaches the pocket with a mark.
    rule('option:pocket-has-no-marks')
      .when('played')
      .has('?piece', 'promoted')
      .has('?piece', 'pocketed')
      .derive('change', { id: '?piece', attr: 'promoted', value: null }),

    rule('option:blasted-to-pocket')
      .when('removal', { piece: '?piece' })
      .has('?piece', 'piece', { colour: '?owner' })
      .when('side', { colour: '?owner', enemy: '?colour' })
      .derive('taken', { piece: '?piece', colour: '?colour' }),
  ],
}
