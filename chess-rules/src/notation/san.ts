import { letterOf, roleOf } from '../vocabulary/letters'
import type { Move, Role, SquareName } from '../vocabulary/types'

/** What a written move says. A part that it leaves out is `undefined`. */
export interface Written {
  readonly wing?: 'king' | 'queen'
  readonly role?: Role | undefined
  readonly drop?: boolean
  readonly fromFile?: string | undefined
  readonly fromRank?: string | undefined
  readonly to?: SquareName
  readonly promotion?: Role | undefined
  /** Squares only, so any piece may be meant. */
  readonly coordinates?: boolean
}

const CASTLING = /^[O0]-?[O0](-?[O0])?$/
const DROP = /^([PNBRQK]?)@([a-h][1-8])$/i
const MOVE = /^([PNBRQK])?([a-h])?([1-8])?[-x]?([a-h][1-8])(?:=?([NBRQKnbrqk]))?$/

/** Reads SAN, long algebraic or UCI. Check marks and capture marks are not held against it. */
export function parseMove(text: string): Written | null {
  const bare = text.trim().replace(/[+#!?]{1,4}$/, '')
  const [, letter, fromFile, fromRank, to, becomes] = MOVE.exec(bare) ?? []
  if (to !== undefined) {
    const promotion = becomes === undefined ? undefined : roleOf(becomes)
    const coordinates = letter === undefined && fromFile !== undefined && fromRank !== undefined
    if (coordinates) return { fromFile, fromRank, to, promotion, coordinates }
    const role = roleOf(letter ?? 'P')
    const straight = role === 'pawn' && fromRank === undefined ? to.charAt(0) : undefined
    return { role, fromFile: fromFile ?? straight, fromRank, to, promotion }
  }
  const castling = CASTLING.exec(bare)
  if (castling) return { wing: castling[1] ? 'queen' : 'king' }
  const drop = DROP.exec(bare)
  return drop && { drop: true, role: roleOf(drop[1] || 'P'), to: (drop[2] ?? '').toLowerCase() }
}

/** Whether a move goes where the text says, leaving promotion aside. */
export function fits({ role, drop = false, fromFile, fromRank, to }: Written, move: Move): boolean {
  if (move.to !== to || (role ?? move.role) !== move.role) return false
  if (move.from === null) return drop
  return (
    !drop &&
    (fromFile ?? move.from[0]) === move.from[0] &&
    (fromRank ?? move.from[1]) === move.from[1]
  )
}

export const wingOf = ({ from, to }: Move): 'king' | 'queen' =>
  to > (from ?? '') ? 'king' : 'queen'

export interface SanContext {
  /** The legal moves that are not castling. */
  readonly rivals: readonly Move[]
  readonly castles: boolean
  readonly attacks: boolean
}

function origin(move: Move, from: SquareName, { rivals, attacks }: SanContext): string {
  const [file, rank] = [from.charAt(0), from.charAt(1)]
  const others = rivals.filter(
    (other) =>
      other.to === move.to &&
      other.role === move.role &&
      other.from !== null &&
      other.from !== from,
  )
  const sharesFile = others.some((other) => other.from?.startsWith(file))
  if (move.role === 'pawn') {
    if (sharesFile) return from
    return attacks || !move.to.startsWith(file) ? file : ''
  }
  if (others.length === 0) return ''
  if (!sharesFile) return file
  return others.some((other) => other.from?.endsWith(rank)) ? from : rank
}

/** SAN without the check mark, which depends on the position after the move. */
export function makeSan(move: Move, context: SanContext): string {
  const { role, from, to, promotion } = move
  if (context.castles) return wingOf(move) === 'king' ? 'O-O' : 'O-O-O'
  if (from === null) return `${letterOf(role)}@${to}`
  const piece = role === 'pawn' ? '' : letterOf(role)
  const becomes = promotion === null ? '' : `=${letterOf(promotion)}`
  return piece + origin(move, from, context) + (context.attacks ? 'x' : '') + to + becomes
}
