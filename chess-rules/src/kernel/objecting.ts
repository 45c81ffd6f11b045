// How a production that exists only for its sentence begins and ends. It begins with `asked`, which
// holds only while a move is being explained, and so costs a move nothing.
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { OFF_BOARD } from '../vocabulary/squares'
import { journey } from './moves'

/** Where an objection stands among the sentences of the conditions that fail, which have 0. */
export const ORDER = { first: -2, before: -1, after: 1 } as const

export interface Objection {
  topic: string
  order: number
  path: string[]
  /** The productions whose more general sentences this one makes needless. */
  replaces: string[]
}

/** Of the productions that derive one objection, only the first is heard. */
export const objection = (topic: string, more: Partial<Objection> = {}): Objection => ({
  topic,
  order: ORDER.before,
  path: [],
  replaces: [],
  ...more,
})

/** The piece of the side to move that is asked to go somewhere. */
export const askedPiece = rule('')
  .has(GAME, 'asked', { kind: 'move', from: '?from', to: '?to' })
  .has(GAME, 'turn', '?colour')
  .has('?piece', 'piece', { role: '?role', colour: '?colour', square: '?from' })
  .when('side', { colour: '?colour', enemy: '?enemy', forward: '?forward' })

/** The same, with what the text says is to become of it, or to enter behind it. */
export const askedChoice = askedPiece.has(GAME, 'askedChoice', {
  becomes: '?wanted',
  sign: '?sign',
  gate: '?gate',
})

/** The kind that the side to move is asked to drop. */
export const askedDrop = rule('')
  .has(GAME, 'asked', { kind: 'drop', role: '?role', to: '?to' })
  .has(GAME, 'turn', '?colour')

/** The move that is asked about is not even a candidate. */
export const askedInVain = askedPiece.not('candidate', { from: '?from', to: '?to' })

/** Nor could the piece make it on an empty board. */
export const askedOutOfReach = askedInVain.none((any) =>
  any
    .when('stride', { role: '?role', colour: '?colour', track: '?anyTrack' })
    .when('reach', { track: '?anyTrack', from: '?from', to: '?to' }),
)

/** Each line on which it could. */
export const askedLine = askedInVain
  .when('stride', {
    role: '?role',
    colour: '?colour',
    gait: '?gait',
    track: '?track',
    screens: '?screens',
    moves: '?moves',
    captures: '?captures',
    hop: '?hop',
  })
  .when('reach', { track: '?track', from: '?from', to: '?to', path: '?path' })

/** Each candidate that the move or drop could be. */
export const askedCandidate = rule('')
  .has(GAME, 'asked', { kind: { in: ['move', 'drop'] }, role: '?said', from: '?from', to: '?to' })
  .has(GAME, 'turn', '?colour')
  .when('candidate', { move: '?move', ...journey })
  .or(
    (move) => move.test('ne', '?from', OFF_BOARD),
    (drop) => drop.test('eq', '?role', '?said'),
  )
