import { ray, rayName } from '../kernel/geometry'
import { endangered, exposed } from '../kernel/safety-objections'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const sight = rule('')
  .when('facingForbidden', { set: '?set' })
  .when('direction', { set: '?set', dx: '?dx', dy: '?dy' })

/** Every line along which a royal piece looks at a square that the enemy's stands on or could go to. */
const gaze = sight
  .when('royal', { role: '?role', colour: '?enemy' })
  .has('?attacker', 'piece', { role: '?role', colour: '?enemy', square: '?from' })
  .when('side', { colour: '?colour', enemy: '?enemy' })
  .when('watched', { colour: '?colour', square: '?to' })
  .when('ray', ray)
  .not('obstructed', rayName)

/** The rays along which royal pieces see each other, even if no piece slides so. */
export const facingLines: Option = {
  usedWith: ['facingForbidden', 'facingEnds'],
  rules: [
    rule('option:facing-vector')
      .when('direction', { set: 'orthogonal', dx: '?dx', dy: '?dy' })
      .when('board', { span: '?max' })
      .derive('vector', { dx: '?dx', dy: '?dy', max: '?max' }),
  ],
}

export const facingKings: Option = {
  usedWith: 'facingForbidden',
  rules: [
    gaze
      .named('option:facing-threat')
      .count('?blockers', (on) => on.when('piece', { square: { in: '?path' } }))
      .derive('threat', {
        colour: '?colour',
        square: '?to',
        attacker: '?attacker',
        path: '?path',
        blockers: '?blockers',
        screens: 0,
        hurdle: '',
      }),

    endangered
      .named('option:facing')
      .describe('Your {royal} on {square} would face the {attacker}, with no piece between them.')
      .has('?attacker', 'piece', { role: '?theirs', colour: '?enemy', square: '?there' })
      .when('royal', { role: '?theirs', colour: '?enemy' })
      .when('facingForbidden', { set: '?set' })
      .when('direction', { set: '?set', dx: '?dx', dy: '?dy' })
      .when('ray', { dx: '?dx', dy: '?dy', from: '?there', to: '?square', path: '?path' })
      .derive('objection', exposed),
  ],
}
