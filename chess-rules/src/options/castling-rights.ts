import { call } from '@paratype/rete'
import { notating } from '../kernel/setup'
import { rule } from '../vocabulary/registry'
import { castlers } from './castling'
import type { Option } from './option'

const lifted = rule('')
  .when('played', { move: '?move' })
  .when('lift', { move: '?move', piece: '?piece' })

/** The rooks that the castling field of a FEN can name, and whether each may have the right. */
export const castlingRook = notating
  .named('option:castling-rook')
  .not('suspended', { rule: 'castling' })
  .when('castles', { ...castlers, rank: '?rank' })
  .min('?kingFile', (kings) =>
    kings
      .has('?king', 'piece', { role: '?kingRole', colour: '?colour', square: '?place' })
      .not('awayFromHome', { piece: '?king' })
      .when('square', { name: '?place', file: '?at', rank: '?rank' })
      .each('?at'),
  )
  .when('square', { name: '?from', file: '?kingFile', rank: '?rank' })
  .has('?rook', 'piece', { role: '?rookRole', colour: '?colour', square: '?square' })
  .when('square', { name: '?square', file: '?file', rank: '?rank' })
  .let('?sign', 'sign', call('subtract', '?file', '?kingFile'))
  .when('wing', { name: '?wing', sign: '?sign' })
  .count('?further', (rooks) =>
    rooks
      // A rook on its own home square stands for its wing, whatever is beyond it.
      .or(
        (anywhere) => anywhere.when('convention', { name: 'castle-onto-rook' }),
        (away) => away.not('castlingHome', { king: '?from', rook: '?square' }),
      )
      .when('piece', { role: '?rookRole', colour: '?colour', square: '?other' })
      .when('square', { name: '?other', file: '?beyond', rank: '?rank' })
      .test('eq', call('sign', call('subtract', '?beyond', '?file')), '?sign'),
  )
  .count('?grounds', (all) =>
    all.or(
      (atHome) => atHome.when('castlingHome', { king: '?from', rook: '?square' }),
      (anywhere) => anywhere.when('convention', { name: 'castle-onto-rook' }),
    ),
  )
  .derive('castlingRook', {
    rook: '?rook',
    colour: '?colour',
    wing: '?wing',
    file: '?file',
    standsForWing: call('isZero', '?further'),
    mayCastle: call('isPositive', '?grounds'),
  })

export const castlingRights: Option = {
  usedWith: 'castles',
  rules: [
    lifted
      .named('option:castling-right-goes-with-rook')
      .has('?piece', 'castlingRight')
      .derive('change', { id: '?piece', attr: 'castlingRight', value: null }),

    lifted
      .named('option:castling-rights-go-with-king')
      .has('?piece', 'piece', { role: '?kingRole', colour: '?colour' })
      .when('castles', castlers)
      .not('awayFromHome', { piece: '?piece' })
      .has('?rook', 'castlingRight', '?colour')
      .derive('change', { id: '?rook', attr: 'castlingRight', value: null }),

    castlingRook,
  ],
}

/** Where a side can have several pieces of the kind that castles, only the first one does. */
export const commonCastler: Option = {
  usedWith: 'commonCastler',
  rules: [
    rule('option:castling-only-from-home')
      .when('commonCastler', { role: '?role', colour: '?colour' })
      .has('?piece', 'piece', { role: '?role', colour: '?colour', square: '?square' })
      .not('castlingHome', { colour: '?colour', king: '?square' })
      .derive('awayFromHome', { piece: '?piece' }),
  ],
}
