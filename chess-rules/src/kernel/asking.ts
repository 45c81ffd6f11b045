// These two derive nothing, and cost a move nothing. They hold the sentences about a move as a whole,
// for when no production on the way to `legal` has a better one.
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { OFF_BOARD } from '../vocabulary/squares'

/**
 * Matches while the move that a player asks about may be played. `asked` holds only while a move is
 * being explained, and the condition at which this production stops gives the answer.
 */
export const playable = rule('kernel:playable')
  .describe('This move is legal.')
  .has(GAME, 'asked', { kind: '?kind', role: '?role', from: '?from', to: '?to', wing: '?wing' })
  .not('result')
  .otherwise('The game is over. {ending}')
  .has(GAME, 'turn', '?colour')
  .when('side', { colour: '?colour', enemy: '?enemy' })
  .or(
    (move) =>
      move
        .test('eq', '?kind', 'move')
        .not('piece', { colour: '?enemy', square: '?from' })
        .otherwise("It is {colour}'s move, and the {blocker} is {enemy}.")
        .some((plain) =>
          plain
            .when('legal', { move: '?move', from: '?from', to: '?to' })
            .not('castling', { move: '?move' }),
        )
        .otherwise('No {colour} {role} can go to {to}.'),
    (drop) =>
      drop
        .test('eq', '?kind', 'drop')
        .when('legal', { colour: '?colour', role: '?role', from: OFF_BOARD, to: '?to' })
        .otherwise('No rule lets you drop a {role} on {to}.'),
    (castling) =>
      castling
        .test('eq', '?kind', 'castling')
        .some((offered) =>
          offered.when('wing', { name: '?wing' }).not('suspended', { rule: 'castling' }),
        )
        .otherwise('These rules have no castling.'),
  )
  .query()

/** Names a pack that a legal move would be illegal without. */
export const allowedByPack = rule('kernel:allowed-by-pack')
  .describe('Allowed by {name}.')
  .when('pack', { id: '?id', name: '?name' })
  .query()

export const askingRules = [playable, allowedByPack]
