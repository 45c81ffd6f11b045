import { threatOnRoyal } from '../kernel/royal-safety'
import type { Option } from './option'

export const noFleeing: Option = {
  usedWith: 'noFleeing',
  rules: [
    threatOnRoyal
      .named('option:no-fleeing')
      .describe('Your {royalRole} may not flee from check. It can only capture its one attacker.')
      .test('eq', '?blockers', '?screens')
      .not('harmless', { attacker: '?attacker', square: '?square' })
      .when('noFleeing', { colour: '?colour' })
      .when('candidate', { move: '?move', route: '?route', piece: '?royalPiece' })
      .not('target', { route: '?route', victim: '?attacker' })
      .derive('veto', { move: '?move', reason: 'king-safety' }),
  ],
}
