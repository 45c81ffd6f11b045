import { ray, rayName } from '../kernel/geometry'
import { exposure, unsafe } from '../kernel/royal-safety'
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

export const facingKings: Option = {
  usedWith: 'facingForbidden',
  rules: [
    sight
      .named('option:facing-vector')
      .when('board', { span: '?max' })
      .derive('vector', { dx: '?dx', dy: '?dy', max: '?max' }),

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

    // The kernel vetoes these moves too. This one gives the reason in the game's own terms.
    gaze
      .named('option:facing')
      .describe('Your {royal} on {to} would face the {attacker}, with no piece between them.')
      .when('endangers', { ...exposure, square: '?to' })
      .when('royalName', { colour: '?colour', name: '?royal' })
      .derive('veto', unsafe),
  ],
}
