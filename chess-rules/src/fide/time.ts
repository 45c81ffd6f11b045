import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { bishopsOnOneShade, orthodoxMaterial, PRIORITY } from './endings'

/** `?colour` is the side that would win on time. */
const flag = { colour: '?loser', enemy: '?colour' } as const

/** Begins a rule that finds `?colour` unable to win, now that `?loser` has run out of time. */
export const onFlag = rule('').when('flagged', flag)

const flagged = rule('').when('flagged', { colour: '?colour', enemy: '?other' })
const judged = flagged.lacks(GAME, 'flagRuling')

export const helpless = { colour: '?colour' } as const
const onTime = { reason: 'time', priority: PRIORITY.players } as const

export const timeRules = [
  rule('fide/flag-falls')
    .has('?colour', 'timeLeft', '?ms')
    .test('le', '?ms', 0)
    .when('side', { colour: '?colour', enemy: '?enemy' })
    .derive('flagged', { colour: '?colour', enemy: '?enemy' }),

  onFlag
    .named('fide/bare-king-cannot-win')
    .not('suspended', { rule: { in: ['bare-kings', 'lone-king'] } })
    .none((others) =>
      others.when('piece', { colour: '?colour', role: '?role' }).test('ne', '?role', 'king'),
    )
    .derive('helpless', helpless),

  // A lone knight can mate only a king that is hemmed in by its own pieces. A queen is no help in
  // that, because from beside the king she could capture the knight.
  orthodoxMaterial
    .named('fide/lone-knight-cannot-win')
    .when('flagged', flag)
    .count('?pieces', (all) => all.when('piece', { colour: '?colour' }))
    .test('eq', '?pieces', 2)
    .exists('piece', { colour: '?colour', role: 'knight' })
    .not('piece', { colour: '?loser', role: { in: ['pawn', 'knight', 'bishop', 'rook'] } })
    .derive('helpless', helpless),

  // Such bishops can mate only a king whose own piece fills a square of the other shade. A rook or a
  // queen there could capture or block, so it would take a pawn, a knight or a bishop of that shade.
  bishopsOnOneShade
    .named('fide/bishops-on-one-shade-cannot-win')
    .when('flagged', flag)
    .not('piece', { colour: '?colour', role: { in: ['rook', 'queen'] } })
    .exists('piece', { colour: '?colour', role: 'bishop' })
    .derive('helpless', helpless),

  // A pack judges who cannot win by its own rules alone. A second pack may give that side a way to
  // win, so the judgement counts only if all the others leave the pieces their usual powers.
  rule('fide/helpless-under-one-pack')
    .when('helplessUnder', { pack: '?pack', colour: '?colour' })
    .none((others) =>
      others
        .when('pack', { id: '?other' })
        .test('ne', '?other', '?pack')
        .not('orthodox', { pack: '?other' }),
    )
    .derive('helpless', helpless),

  judged
    .named('fide/loss-on-time')
    .describe('{colour} ran out of time.')
    .not('helpless', { colour: '?other' })
    .derive('outcome', { winner: '?other', ...onTime }),

  judged
    .named('fide/draw-on-time')
    .describe('{colour} ran out of time, but {other} has too little left to win.')
    .when('helpless', { colour: '?other' })
    .derive('outcome', { winner: 'none', ...onTime }),

  flagged
    .named('fide/flag-as-recorded')
    .describe('{colour} ran out of time. The result is as it was recorded.')
    .has(GAME, 'flagRuling', '?winner')
    .derive('outcome', { winner: '?winner', ...onTime }),
]
