import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import type { Option } from './option'
import { MEMORY, repeated } from './repetition'

const played = rule('').when('played', { colour: '?colour' }).has(GAME, 'ply', '?ply')

const ending = { reason: 'perpetual-check', priority: PRIORITY.perpetualCheck } as const

/** `?first` is the ply at which the position that has now come up too often first did. */
export const repeatedSince = repeated.min('?first', (all) =>
  all.has('?memory', 'seen', '?key').has('?memory', 'seenAt', '?ply').each('?ply'),
)

export const datedPositions: Option = {
  usedWith: ['perpetualCheckLoses', 'chaseWorth'],
  rules: [
    played
      .named('option:remember-ply')
      .derive('change', { id: MEMORY, attr: 'seenAt', value: '?ply' }),
  ],
}

export const perpetualCheck: Option = {
  usedWith: 'perpetualCheckLoses',
  rules: [
    played
      .named('option:remember-no-check')
      .not('check', { colour: '?colour' })
      .derive('change', { id: '?colour', attr: 'uncheckedAt', value: '?ply' }),

    repeatedSince
      .named('option:checked-throughout')
      .when('perpetualCheckLoses', { colour: '?checker' })
      .when('side', { colour: '?checker', enemy: '?colour' })
      .none((free) => free.has('?colour', 'uncheckedAt', '?last').test('ge', '?last', '?first'))
      .derive('checkedThroughout', { colour: '?colour' }),

    rule('option:perpetual-check')
      .describe('{loser} has repeated the position by giving check with every move, which loses.')
      .when('checkedThroughout', { colour: '?winner' })
      .when('side', { colour: '?winner', enemy: '?loser' })
      .not('checkedThroughout', { colour: '?loser' })
      .derive('claim', { ...ending, winner: '?winner' }),

    rule('option:mutual-perpetual-check')
      .describe('Both sides have repeated the position by giving check with every move.')
      .when('checkedThroughout', { colour: 'white' })
      .when('checkedThroughout', { colour: 'black' })
      .derive('claim', { ...ending, winner: 'none' }),
  ],
}
