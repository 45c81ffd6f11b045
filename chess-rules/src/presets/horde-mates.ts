import type { GivenFact, Rule } from '@paratype/rete'
import { ruleWith } from './authoring'

/**
 * Each entry is a least set of pieces with which the horde can mate, and needs all of its words.
 * A word such as `2PN` asks for two pieces that are each a pawn or a knight, and one with no number
 * asks for one. Capitals are White's pieces. Black's count too, because they can hem their own king
 * in. `b` is a bishop on one shade, whichever it is, and `x` a bishop on the other.
 */
const MATES = [
  'K',
  'PQ 2PNBXRQ',
  'R 2NR',
  'R 2BX',
  '2N 3NBX',
  'B X 3NBX',
  'R B pnxrq',
  '2B N pnbxrq',
  'B N px',
  'B N 2pnxrq',
  '2N pnbx',
  'B X pbx',
  'B X n rq',
  '2B 2pnx',
  // A pawn promotes to a queen or to a knight.
  'PQ pr',
  'PQ 2b',
  'R p 2pnr',
  'R r n',
  'B 2px',
  'PN 3pnbxrq 2pnbrq 2pnxrq pn 2pnbxr',
  'PN 3pnbxrq 2pnbrq 2pnxrq r bx',
]

export const mateSchema = {
  derived: {
    mate: { name: 'string' },
    need: { mate: 'string', kinds: ['string'], least: 'number' },
    sorted: { shade: 'string', piece: 'id', letter: 'string' },
  },
} as const
const rule = ruleWith(mateSchema)

export const mateFacts: GivenFact[] = MATES.flatMap((mate) => [
  { attr: 'mate', value: { name: mate } },
  ...mate.split(' ').map((word) => ({
    attr: 'need',
    value: { mate, kinds: [...word.replace(/\d/, '')], least: parseInt(word) || 1 },
  })),
])

/** Each piece, once for each shade that `b` may stand for. */
const sorted = rule('')
  .when('flagged')
  .when('shade', { square: { in: ['a1', 'a2'] }, shade: '?shade' })
  .has('?piece', 'piece', { role: '?role', colour: '?colour', square: '?square' })

const offShade = sorted
  .test('eq', '?role', 'bishop')
  .not('shade', { square: '?square', shade: '?shade' })

export const mateRules: Rule[] = [
  sorted
    .named('kind')
    .none((other) =>
      other.test('eq', '?role', 'bishop').not('shade', { square: '?square', shade: '?shade' }),
    )
    .when('pieceCode', { role: '?role', colour: '?colour', letter: '?letter' })
    .derive('sorted', { shade: '?shade', piece: '?piece', letter: '?letter' }),
  offShade
    .named('white-bishop-off-shade')
    .test('eq', '?colour', 'white')
    .derive('sorted', { shade: '?shade', piece: '?piece', letter: 'X' }),
  offShade
    .named('black-bishop-off-shade')
    .test('eq', '?colour', 'black')
    .derive('sorted', { shade: '?shade', piece: '?piece', letter: 'x' }),
  rule('no-mate-is-left')
    .when('flagged', { colour: 'black' })
    .none((possible) =>
      possible
        .when('mate', { name: '?mate' })
        .when('shade', { square: { in: ['a1', 'a2'] }, shade: '?shade' })
        .none((unmet) =>
          unmet
            .when('need', { mate: '?mate', kinds: '?kinds', least: '?least' })
            .count('?found', (all) =>
              all.when('sorted', { shade: '?shade', letter: { in: '?kinds' } }),
            )
            .test('lt', '?found', '?least'),
        ),
    )
    .derive('helpless', { colour: 'white' }),
]
