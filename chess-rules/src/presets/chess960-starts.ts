// Scharnagl's numbering. From its lowest digits up, a number places the two bishops, then the queen,
// and then the other five pieces in one of ten orders.
import { call, type GivenFact, type Rule } from '@paratype/rete'
import { GAME } from '../vocabulary/schema'
import { ruleWith } from './authoring'

export const startSchema = {
  derived: {
    order: { number: 'number', place: 'number', role: 'string' },
    bishopFile: { file: 'number' },
    backRank: { file: 'number', role: 'string' },
    written: { files: 'number', white: 'string', black: 'string' },
  },
} as const
const rule = ruleWith(startSchema)

const ORDERS = 'NNRKR NRNKR NRKNR NRKRN RNNKR RNKNR RNKRN RKNNR RKNRN RKRNN'.split(' ')
const ROLES: Readonly<Record<string, string>> = { N: 'knight', R: 'rook', K: 'king' }

export const startFacts: GivenFact[] = [
  { attr: 'starts', value: { count: 960 } },
  { attr: 'written', value: { files: 0, white: '', black: '' } },
  ...ORDERS.flatMap((letters, number) =>
    [...letters].map((letter, place) => ({
      attr: 'order',
      value: { number, place, role: ROLES[letter] ?? '' },
    })),
  ),
]

const numbered = rule('').has(GAME, 'startNumber', '?number')

/** Each file that the bishops leave, and which of those six it is, from 0. */
const gap = numbered
  .let('?queen', 'modulo', call('divide', '?number', 16), 6)
  .when('square', { file: '?file', rank: 1 })
  .not('bishopFile', { file: '?file' })
  .count('?bishops', (left) => left.when('bishopFile', { file: '?at' }).test('lt', '?at', '?file'))
  .let('?nth', 'subtract', '?file', call('add', '?bishops', 1))

export const startRules: Rule[] = [
  numbered.named('light-bishop').derive('bishopFile', {
    file: call('add', call('multiply', call('modulo', '?number', 4), 2), 2),
  }),
  numbered.named('dark-bishop').derive('bishopFile', {
    file: call('add', call('multiply', call('modulo', call('divide', '?number', 4), 4), 2), 1),
  }),
  rule('bishop')
    .when('bishopFile', { file: '?file' })
    .derive('backRank', { file: '?file', role: 'bishop' }),
  gap
    .named('queen')
    .test('eq', '?nth', '?queen')
    .derive('backRank', { file: '?file', role: 'queen' }),
  gap
    .named('other-piece')
    .or(
      (left) => left.test('lt', '?nth', '?queen').let('?place', 'add', '?nth', 0),
      (right) => right.test('gt', '?nth', '?queen').let('?place', 'subtract', '?nth', 1),
    )
    .when('order', { number: call('divide', '?number', 96), place: '?place', role: '?role' })
    .derive('backRank', { file: '?file', role: '?role' }),
  rule('write-file')
    .when('backRank', { file: '?file', role: '?role' })
    .when('written', { files: call('subtract', '?file', 1), white: '?white', black: '?black' })
    .when('pieceCode', { role: '?role', colour: 'white', letter: '?capital' })
    .when('pieceCode', { role: '?role', colour: 'black', letter: '?small' })
    .derive('written', {
      files: '?file',
      white: call('concat', '?white', '?capital'),
      black: call('concat', '?black', '?small'),
    }),
  rule('start')
    .when('written', { files: 8, white: '?white', black: '?black' })
    .derive('numberedSetup', {
      fen: call('concat', '?black', '/pppppppp/8/8/8/8/PPPPPPPP/', '?white', ' w KQkq - 0 1'),
    }),
]
