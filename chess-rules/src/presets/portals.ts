import { call } from '@paratype/rete'
import { illegal, legal, preset } from './authoring'
import { middle } from './middle'

/** The links cross between the open files just outside those that walls would take. */
const crossing = middle
  .max('?left', (open) =>
    open.when('openFile', { file: '?outer' }).test('lt', '?outer', '?inner').each('?outer'),
  )
  .when('openFile', { file: '?left', mirror: '?right' })
  .or(
    (rising) =>
      rising
        .when('square', { name: '?a', file: '?left', rank: '?low' })
        .when('square', { name: '?b', file: '?right', rank: '?high' })
        .let('?tone', 'concat', 'purple'),
    (falling) =>
      falling
        .test('ne', '?low', '?high')
        .when('square', { name: '?a', file: '?left', rank: '?high' })
        .when('square', { name: '?b', file: '?right', rank: '?low' })
        .let('?tone', 'concat', 'orange'),
  )

const linked = crossing.or(
  (there) => there.let('?from', 'concat', '?a').let('?to', 'concat', '?b'),
  (back) => back.let('?from', 'concat', '?b').let('?to', 'concat', '?a'),
)

export const portals = preset({
  id: 'portals',
  name: 'Portals',
  description:
    'Squares on the two wings are linked: on 8×8, b4 to g5 and g4 to b5. A piece on one may move to, or capture on, the other.',
  category: 'geometry',
  needs: ['open-middle'],
  rules: [
    linked
      .named('travel')
      .when('pieceCode', { role: '?role', colour: '?colour' })
      .derive('course', {
        gait: 'portal',
        role: '?role',
        colour: '?colour',
        from: '?from',
        to: '?to',
        path: [],
        screens: 0,
        moves: true,
        captures: true,
      }),
    linked.named('show').derive('marker', {
      square: '?from',
      shape: 'ring',
      tone: '?tone',
      text: '?to',
      label: call('concat', 'A portal to ', '?to'),
    }),
  ],
  examples: [
    legal('A pawn goes through a portal.', '7k/8/8/8/1P6/8/8/K7 w - - 0 1', 'b4g5'),
    legal('It captures on the linked square.', '7k/8/8/1r6/6P1/8/8/K7 w - - 0 1', 'g4b5'),
    illegal(
      "A king does not step onto the far end of an enemy's portal.",
      'k7/8/6K1/8/1p6/8/8/8 w - - 0 1',
      'g6g5',
    ),
  ],
})
