import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { PRIORITY } from './endings'

/** `?colour` is the side that would win on time. */
export const flag = { colour: '?loser', enemy: '?colour' } as const

/** Begins a rule that finds `?colour` unable to win, now that `?loser` has run out of time. */
export const onFlag = rule('').when('flagged', flag)

const flagged = rule('').when('flagged', { colour: '?colour', enemy: '?other' })
const judged = flagged.lacks(GAME, 'flagRuling')

export const helpless = { colour: '?colour' } as const
const onTime = { reason: 'time', priority: PRIORITY.players } as const

export const timeRules = [
  rule('kernel:flag-falls')
    .has('?colour', 'timeLeft', '?ms')
    .test('le', '?ms', 0)
    .when('side', { colour: '?colour', enemy: '?enemy' })
    .derive('flagged', { colour: '?colour', enemy: '?enemy' }),

  judged
    .named('kernel:loss-on-time')
    .describe('{colour} ran out of time.')
    .not('helpless', { colour: '?other' })
    .derive('outcome', { winner: '?other', ...onTime }),

  judged
    .named('kernel:draw-on-time')
    .describe('{colour} ran out of time, but {other} has too little left to win.')
    .when('helpless', { colour: '?other' })
    .derive('outcome', { winner: 'none', ...onTime }),

  flagged
    .named('kernel:flag-as-recorded')
    .describe('{colour} ran out of time. The result is as it was recorded.')
    .has(GAME, 'flagRuling', '?winner')
    .derive('outcome', { winner: '?winner', ...onTime }),
]
