// A lame leaper walks to its square, straight at first and then diagonally, and any piece on the way
// stops it.
import { call } from '@paratype/rete'
import { fittingLine, onLine } from '../kernel/line-objections'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const leap = { dx: '?dx', dy: '?dy', from: '?from' } as const

const nextStep = rule('')
  .when('lameWalk', { ...leap, at: '?at', restX: '?restX', restY: '?restY', path: '?path' })
  .let('?lead', 'subtract', call('abs', '?restX'), call('abs', '?restY'))
  .or(
    (sideways) => sideways.test('gt', '?lead', 0).let('?x', 'sign', '?restX').let('?y', 'sign', 0),
    (ahead) => ahead.test('lt', '?lead', 0).let('?x', 'sign', 0).let('?y', 'sign', '?restY'),
    (diagonally) =>
      diagonally.test('eq', '?lead', 0).let('?x', 'sign', '?restX').let('?y', 'sign', '?restY'),
  )
  .when('step', { dx: '?x', dy: '?y', from: '?at', to: '?to' })
  .let('?left', 'subtract', '?restX', '?x')
  .let('?up', 'subtract', '?restY', '?y')
  .let('?distance', 'add', call('abs', '?left'), call('abs', '?up'))

export const lameLeapers: Option = {
  usedWith: 'lame',
  rules: [
    rule('option:lame-leap-begins')
      .when('trackVector', { dx: '?dx', dy: '?dy', plain: false })
      .when('step', leap)
      .derive('lameWalk', { ...leap, at: '?from', restX: '?dx', restY: '?dy', path: [] }),

    nextStep
      .named('option:lame-leap-goes-on')
      .test('gt', '?distance', 0)
      .derive('lameWalk', {
        ...leap,
        at: '?to',
        restX: '?left',
        restY: '?up',
        path: call('append', '?path', '?to'),
      }),

    nextStep
      .named('option:lame-leap')
      .test('eq', '?distance', 0)
      .test('ne', '?from', '?to')
      .let('?route', 'concat', '?from', '?to')
      .derive('ray', {
        ...leap,
        to: '?to',
        path: '?path',
        length: 1,
        route: '?route',
        plain: false,
      }),

    // A double step is lame too, but nobody thinks of it as a leap.
    fittingLine
      .named('option:lame-leap-blocked')
      .describe('The {piece} cannot jump, and the {obstacles} {blocks|block} its leg.')
      .exists('lame', { gait: '?gait' })
      .not('limited', { gait: '?gait' })
      .test('eq', '?screens', 0)
      .test('gt', '?blockers', 0)
      .derive('objection', onLine),
  ],
}
