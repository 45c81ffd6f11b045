// Sentences that name the palace and the river, where a piece's limits are just those.
import { askedFromWrongSquare, wrongSquare } from '../kernel/line-objections'
import { askedOutOfReach, objection } from '../kernel/objecting'
import type { Option } from './option'

const kind = { role: '?role', colour: '?colour' } as const
const landmark = { name: '?name', colour: '?colour' } as const

/** The piece would leave its region, which is the landmark `?name`. */
const straying = askedOutOfReach
  .when('way', { path: '?path' })
  .not('region', { ...kind, square: '?to' })
  .when('landmark', { ...landmark, square: '?from' })
  .none((more) =>
    more.when('region', { ...kind, square: '?at' }).not('landmark', { ...landmark, square: '?at' }),
  )
  .none((less) =>
    less.when('landmark', { ...landmark, square: '?at' }).not('region', { ...kind, square: '?at' }),
  )

const outside = {
  ...objection('region', { replaces: ['option:region', 'option:off-the-lines'] }),
  path: '?path',
} as const

export const landmarks: Option = {
  usedWith: 'landmark',
  rules: [
    straying
      .named('option:leaves-palace')
      .describe('The {piece} may not leave its palace.')
      .test('eq', '?name', 'palace')
      .derive('objection', outside),

    straying
      .named('option:crosses-river')
      .describe('The {piece} may not cross the river.')
      .test('eq', '?name', 'bank')
      .derive('objection', outside),

    askedFromWrongSquare
      .named('option:short-of-river')
      .describe('The {piece} may move like that only once it has crossed the river.')
      .exists('landmark', { name: 'bank', colour: '?colour', square: '?from' })
      .none((near) =>
        near
          .when('gaitSquare', { gait: '?gait', colour: '?colour', square: '?at' })
          .when('landmark', { name: 'bank', colour: '?colour', square: '?at' }),
      )
      .none((far) =>
        far
          .when('landmark', { name: 'bank', colour: '?enemy', square: '?at' })
          .not('gaitSquare', { gait: '?gait', colour: '?colour', square: '?at' }),
      )
      .derive('objection', wrongSquare),
  ],
}
