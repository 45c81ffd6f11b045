import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'

/** A position is audited once, when it is loaded, so these cost nothing during play. */
export const audit = rule('').has(GAME, 'audit', true)

/** Begins a rule that says how a FEN spells something. It too costs nothing during play. */
export const notating = rule('').has(GAME, 'notating', true)

const royals = audit
  .not('suspended', { rule: 'one-king' })
  .when('royal', { role: '?role', colour: '?colour' })
  .not('pseudoRoyal', { role: '?role' })
  .count('?count', (all) => all.when('piece', { role: '?role', colour: '?colour' }))

const unwanted = (what: string): { text: '' } => ({
  text: `it has ${what}, and these rules do not` as '',
})

const withoutPockets = audit.not('convention', { name: 'pockets' })

/** The parts of a FEN that only some rules have. */
export const extensionFlawRules = [
  withoutPockets
    .named('kernel:flaw-pockets')
    .exists('pocketed')
    .derive('flaw', unwanted('pockets')),

  withoutPockets
    .named('kernel:flaw-promoted-marks')
    .exists('promoted')
    .derive('flaw', unwanted('pieces marked as promoted')),

  audit
    .named('kernel:flaw-check-counts')
    .not('convention', { name: 'check-counts' })
    .exists('checksGiven')
    .derive('flaw', unwanted('check counts')),
]

export const setupRules = [
  rule('kernel:usual-start')
    .not('setup')
    .when('usualStart', { fen: '?fen' })
    .derive('start', { fen: '?fen' }),
  rule('kernel:custom-start').when('setup', { fen: '?fen' }).derive('start', { fen: '?fen' }),

  royals
    .named('kernel:flaw-no-royal')
    .test('eq', '?count', 0)
    .not('mayLackKing', { colour: '?colour' })
    .not('pocketed', { role: '?role', colour: '?colour' })
    .derive('flaw', { text: call('concat', '?colour', ' has no ', '?role') }),

  royals
    .named('kernel:flaw-extra-royals')
    .test('gt', '?count', 1)
    .derive('flaw', {
      text: call('concat', '?colour', ' has ', '?count', ' ', call('plural', '?role')),
    }),

  audit
    .named('kernel:flaw-piece-on-barrier')
    .when('piece', { role: '?role', square: '?square' })
    .when('barrier', { square: '?square' })
    .derive('flaw', {
      text: call('concat', 'the ', '?role', ' on ', '?square', ' stands where no piece can'),
    }),

  audit
    .named('kernel:flaw-idle-side-in-check')
    .has(GAME, 'turn', '?mover')
    .when('side', { colour: '?mover', enemy: '?colour' })
    .when('check', { colour: '?colour' })
    .not('mayStayInCheck', { colour: '?colour' })
    .derive('flaw', {
      text: call('concat', '?colour', ' is in check, but it is ', '?mover', "'s move"),
    }),

  ...extensionFlawRules,
]
