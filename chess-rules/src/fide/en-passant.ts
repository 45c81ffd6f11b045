import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { journey } from './moves'

export const enPassantRules = [
  rule('fide/en-passant')
    .describe('The {piece} may take the {victim} en passant.')
    .has(GAME, 'enPassant', { square: '?to', pawn: '?victim' })
    .has('?victim', 'piece', { colour: '?enemy', square: '?square' })
    .when('line', {
      gait: 'pawn-capture',
      role: '?role',
      colour: '?colour',
      enemy: '?enemy',
      from: '?from',
      to: '?to',
      route: '?route',
    })
    .has('?piece', 'piece', { role: '?role', colour: '?colour', square: '?from' })
    .derive('target', { ...journey, victim: '?victim', square: '?square' }),

  rule('fide/en-passant-opens')
    .when('played', {
      piece: '?piece',
      role: 'pawn',
      becomes: 'pawn',
      colour: '?colour',
      from: '?from',
      to: '?to',
    })
    .when('line', {
      gait: '?gait',
      role: 'pawn',
      colour: '?colour',
      from: '?from',
      to: '?to',
      path: '?path',
    })
    .when('passes', { gait: '?gait' })
    .derive('change', {
      id: GAME,
      attr: 'enPassant',
      value: call('record', 'square', call('first', '?path'), 'pawn', '?piece'),
    }),

  rule('fide/en-passant-lapses')
    .when('played')
    .has(GAME, 'enPassant')
    .derive('change', { id: GAME, attr: 'enPassant', value: null }),

  rule('fide/en-passant-playable')
    .has(GAME, 'enPassant', { square: '?to', pawn: '?victim' })
    .when('target', { route: '?route', to: '?to', victim: '?victim' })
    .when('candidate', { move: '?move', route: '?route' })
    .when('legal', { move: '?move' })
    .derive('enPassantOpen', { square: '?to' }),

  rule('fide/en-passant-feature')
    .when('enPassantOpen', { square: '?square' })
    .derive('feature', { text: '?square' }),
]
