// For variants in which checkmate does not lose, or stalemate does not draw.
import { PRIORITY, stuck } from '../kernel/endings'
import type { Option } from './option'

const side = { colour: '?colour', winner: '?winner' } as const

const mated = stuck
  .when('endingValue', { ...side, ending: 'checkmate' })
  .when('check', { colour: '?colour' })

const checkmate = { winner: '?winner', reason: 'checkmate', priority: PRIORITY.checkmate } as const

export const endingValues: Option = {
  usedWith: 'endingValue',
  rules: [
    mated
      .named('option:checkmate-wins')
      .describe('{colour} is checkmated, which in this game wins.')
      .test('ne', '?winner', 'none')
      .derive('outcome', checkmate),

    mated
      .named('option:checkmate-draws')
      .describe('{colour} is checkmated, which in this game is a draw.')
      .test('eq', '?winner', 'none')
      .derive('outcome', checkmate),

    stuck
      .named('option:stalemate-decides')
      .describe('{colour} has no legal move, and in this game that is a win for {winner}.')
      .when('endingValue', { ...side, ending: 'stalemate' })
      .not('check', { colour: '?colour' })
      .derive('outcome', { winner: '?winner', reason: 'stalemate', priority: PRIORITY.stalemate }),
  ],
}
