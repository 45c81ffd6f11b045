// Pieces that leave their own kind alone, as janggi's cannons do.
import { journey } from '../kernel/moves'
import { exposure, spared, threat } from '../kernel/royal-safety'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const wary = rule('')
  .when('neverJumpsOwnKind', { role: '?role' })
  .when('sort', { role: '?role', sort: '?sort' })

const waryThreat = wary
  .has('?attacker', 'piece', { role: '?role' })
  .when('threat', threat)
  .test('gt', '?screens', 0)

export const sparingOwnKind: Option = {
  usedWith: 'sparesOwnKind',
  rules: [
    rule('option:spares-own-kind')
      .describe('A {role} cannot capture another {role}.')
      .when('sparesOwnKind', { role: '?role' })
      .when('sort', { role: '?role', sort: '?sort' })
      // En passant is no meeting of the two, and is allowed.
      .when('target', {
        route: '?route',
        role: '?role',
        victim: '?victim',
        to: '?to',
        square: '?to',
      })
      .has('?victim', 'piece', { role: '?theirs' })
      .when('sort', { role: '?theirs', sort: '?sort' })
      .when('candidate', { move: '?move', route: '?route' })
      .derive('veto', { move: '?move', reason: 'own-kind' }),
  ],
}

export const neverJumpingOwnKind: Option = {
  usedWith: 'neverJumpsOwnKind',
  rules: [
    wary
      .named('option:jumps-own-kind')
      .describe('A {role} cannot jump another, and the {screen} is in the way.')
      .when('candidate', { move: '?move', ...journey })
      .when('stride', { role: '?role', colour: '?colour', track: '?track', screens: 1 })
      .when('reach', { track: '?track', from: '?from', to: '?to', path: '?path' })
      .has('?screen', 'piece', { role: '?other', square: { in: '?path' } })
      .when('sort', { role: '?other', sort: '?sort' })
      .derive('veto', { move: '?move', reason: 'own-kind' }),

    waryThreat
      .named('option:own-kind-is-no-screen')
      .when('piece', { role: '?other', square: { in: '?path' } })
      .when('sort', { role: '?other', sort: '?sort' })
      .derive('harmless', { attacker: '?attacker', square: '?square' }),

    waryThreat
      .named('option:own-kind-would-be-no-screen')
      .when('exposure', exposure)
      .or(
        (stays) =>
          stays
            .has('?screen', 'piece', { role: '?other', square: { in: '?path' } })
            .not('lift', { move: '?move', piece: '?screen' }),
        (arrives) =>
          arrives.when('put', { move: '?move', role: '?other', square: { in: '?path' } }),
      )
      .when('sort', { role: '?other', sort: '?sort' })
      .derive('spared', spared),
  ],
}
