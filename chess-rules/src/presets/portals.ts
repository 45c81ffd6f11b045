import { call } from '@paratype/rete'
import type { Pack } from '../vocabulary/pack'
import { illegal, legal, preset, ruleWith } from './authoring'

const own = { derived: { link: { from: 'string', to: 'string', tone: 'string' } } } as const
const rule = ruleWith(own)

const link = (a: string, b: string, tone: string): Pack['facts'] => [
  { attr: 'link', value: { from: a, to: b, tone } },
  { attr: 'link', value: { from: b, to: a, tone } },
]

const linked = rule('').when('link', { from: '?from', to: '?to', tone: '?tone' })

export const portals = preset({
  id: 'portals',
  name: 'Portals',
  description:
    'b4 is linked to g5, and g4 to b5. A piece on one may move to, or capture on, the other.',
  category: 'geometry',
  schema: own,
  facts: [...link('b4', 'g5', 'purple'), ...link('g4', 'b5', 'orange')],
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
