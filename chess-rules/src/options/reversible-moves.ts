// What starts the count towards the move limit again, besides the kernel's captures and pawn moves.
import { rule } from '../vocabulary/registry'
import type { Option } from './option'

/** A pawn that could step back again has done nothing final. */
export const reversibleMoves: Option = {
  usedWith: 'goesBack',
  rules: [
    rule('option:reversible')
      .when('goesBack', { role: '?role', colour: '?colour' })
      .when('stride', {
        role: '?role',
        colour: '?colour',
        gait: '?gait',
        track: '?track',
        moves: true,
      })
      .not('limited', { gait: '?gait' })
      .when('reach', { track: '?track', from: '?to', to: '?from' })
      .derive('reversible', { role: '?role', colour: '?colour', from: '?from', to: '?to' }),
  ],
}

export const finalPromotions: Option = {
  usedWith: 'finalPromotion',
  rules: [
    rule('option:promotion-for-good')
      .when('played', { move: '?move', role: '?role', becomes: '?becomes' })
      .when('finalPromotion', { role: '?role' })
      .test('ne', '?role', '?becomes')
      .not('turns', { role: '?role', becomes: '?becomes' })
      .derive('resetting', { move: '?move' }),
  ],
}
