// When there is too little left to win with, on the board or on time.
import { PRIORITY } from '../kernel/endings'
import { flag, helpless, onFlag } from '../kernel/time'
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

const material = {
  winner: 'none',
  reason: 'insufficient-material',
  priority: PRIORITY.material,
} as const

/** What is known of a few pieces holds only while every pack leaves them their usual powers. */
const orthodox = rule('').none((packs) =>
  packs.when('pack', { id: '?pack' }).not('orthodox', { pack: '?pack' }),
)

/** There are bishops, all on one shade, and no pawn or knight. */
const bishopsOnOneShade = orthodox
  .not('piece', { role: { in: ['pawn', 'knight'] } })
  .when('piece', { role: 'bishop', square: '?square' })
  .when('shade', { square: '?square', shade: '?shade' })
  .none((other) =>
    other
      .when('piece', { role: 'bishop', square: '?elsewhere' })
      .not('shade', { square: '?elsewhere', shade: '?shade' }),
  )

export const bareRoyals: Option = {
  usedWith: 'bareRoyalsDraw',
  rules: [
    rule('option:bare-kings')
      .describe('Only the two {royal}s are left.')
      .not('suspended', { rule: 'bare-kings' })
      .when('bareRoyalsDraw', { commoners: '?commoners', isCertain: '?isCertain' })
      .none((doubt) =>
        doubt
          .test('eq', '?isCertain', false)
          .when('pack', { id: '?pack' })
          .not('orthodox', { pack: '?pack' }),
      )
      .when('royalName', { colour: 'white', name: '?royal' })
      .not('piece', { role: { in: '?commoners' } })
      .not('pocketed')
      .derive('claim', material),

    onFlag
      .named('option:bare-king-cannot-win')
      .not('suspended', { rule: { in: ['bare-kings', 'lone-king'] } })
      .when('bareRoyalsDraw', { commoners: '?commoners', isCertain: true })
      .not('piece', { colour: '?colour', role: { in: '?commoners' } })
      .not('pocketed', { colour: '?colour' })
      .derive('helpless', helpless),
  ],
}

export const minorPieces: Option = {
  usedWith: 'minorPiecesDraw',
  rules: [
    orthodox
      .named('option:lone-knight')
      .describe('A king and a knight cannot checkmate.')
      .count('?pieces', (all) => all.when('piece'))
      .test('eq', '?pieces', 3)
      .exists('piece', { role: 'knight' })
      .not('pocketed')
      .derive('claim', material),

    bishopsOnOneShade
      .named('option:bishops-on-one-colour')
      .describe('Bishops that all stand on one colour cannot checkmate.')
      .when('minorPiecesDraw', { heavy: '?heavy' })
      .not('piece', { role: { in: '?heavy' } })
      .not('pocketed')
      .derive('claim', material),
  ],
}

/** These rest on which pieces can hem a king in, so they hold for FIDE's pieces and board alone. */
export const fideFlag: Option = {
  usedWith: 'fideMaterial',
  rules: [
    // A lone knight can mate only a king that is hemmed in by its own pieces. A queen is no help in
    // that, because from beside the king she could capture the knight.
    orthodox
      .named('option:lone-knight-cannot-win')
      .when('flagged', flag)
      .count('?pieces', (all) => all.when('piece', { colour: '?colour' }))
      .test('eq', '?pieces', 2)
      .exists('piece', { colour: '?colour', role: 'knight' })
      .not('piece', { colour: '?loser', role: { in: ['pawn', 'knight', 'bishop', 'rook'] } })
      .derive('helpless', helpless),

    // Such bishops can mate only a king whose own piece fills a square of the other shade. A rook or
    // a queen there could capture or block, so it would take a pawn, a knight or a bishop of that shade.
    bishopsOnOneShade
      .named('option:bishops-on-one-shade-cannot-win')
      .when('flagged', flag)
      .when('fideMaterial', { heavy: '?heavy' })
      .not('piece', { colour: '?colour', role: { in: '?heavy' } })
      .exists('piece', { colour: '?colour', role: 'bishop' })
      .derive('helpless', helpless),

    // A pack judges who cannot win by its own rules alone. A second pack may give that side a way to
    // win, so the judgement counts only if all the others leave the pieces their usual powers.
    rule('option:helpless-under-one-pack')
      .when('helplessUnder', { pack: '?pack', colour: '?colour' })
      .none((others) =>
        others
          .when('pack', { id: '?other' })
          .test('ne', '?other', '?pack')
          .not('orthodox', { pack: '?other' }),
      )
      .derive('helpless', helpless),
  ],
}
