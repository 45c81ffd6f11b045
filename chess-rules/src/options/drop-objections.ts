// What to say of a drop, where the production that refuses it cannot be so exact.
import { askedDrop, objection } from '../kernel/objecting'
import type { Option } from './option'

const kind = { role: '?role', colour: '?colour' } as const

/** `?depth` is the number of ranks in a drop zone that is all of a side's nearest ones. */
const beyondOwnRanks = askedDrop
  .exists('pocketed', kind)
  .not('dropZone', { ...kind, square: '?to' })
  .max('?depth', (all) =>
    all
      .when('dropZone', { ...kind, square: '?square' })
      .when('ownRank', { colour: '?colour', square: '?square', rank: '?rank' })
      .each('?rank'),
  )
  .none((gap) =>
    gap
      .when('ownRank', { colour: '?colour', square: '?square', rank: '?rank' })
      .test('le', '?rank', '?depth')
      .not('dropZone', { ...kind, square: '?square' }),
  )

const outsideZone = objection('drop zone', { replaces: ['option:outside-drop-zone'] })

export const dropObjections: Option = {
  usedWith: 'droppable',
  rules: [
    beyondOwnRanks
      .named('option:drop-beyond-first-rank')
      .describe('A {role} may be dropped only on your first rank.')
      .test('eq', '?depth', 1)
      .derive('objection', outsideZone),

    beyondOwnRanks
      .named('option:drop-beyond-own-ranks')
      .describe('A {role} may be dropped only on your first {depth} ranks.')
      .derive('objection', outsideZone),

    askedDrop
      .named('option:drop-of-promoted-face')
      .describe('A piece is dropped unpromoted: as a {plain}, and not as a {role}.')
      .when('face', { role: '?role', plain: '?plain' })
      .derive('objection', objection('face', { replaces: ['option:drop'] })),
  ],
}
