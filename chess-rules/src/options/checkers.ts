// The kinds that give a check, for options under which not every checkmate wins.
import { PRIORITY, stuck } from '../kernel/endings'
import { threatOnRoyal } from '../kernel/royal-safety'
import type { Option } from './option'

const own = { colour: '?colour' } as const

export const mated = stuck.when('side', { ...own, enemy: '?enemy' }).exists('checker', own)

export const foul = {
  winner: '?colour',
  reason: 'forbidden-mate',
  priority: PRIORITY.checkmate - 2,
} as const

export const checkers: Option = {
  usedWith: ['dropMateLoses', 'checksInEarnest'],
  rules: [
    threatOnRoyal
      .named('option:checker')
      .test('eq', '?blockers', '?screens')
      .when('check', { ...own, square: '?square' })
      .not('harmless', { attacker: '?attacker', square: '?square' })
      .has('?attacker', 'piece', { role: '?role' })
      .derive('checker', { ...own, role: '?role' }),
  ],
}
