import { kindOf, letterOf, roleOf, type Equipment, type Kind } from '../vocabulary/equipment'
import { isSquare } from '../vocabulary/squares'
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
const DROP = /^([A-Z]?)@([a-z]\d\d?)$/i
const MOVE = /^([A-Z])?([a-l])?(\d\d?)?[-x]?([a-l]\d\d?)(?:=?([A-Za-z]))?$/

/** No letter means the piece that SAN does not name, or else the one that has the pawn's letter. */
function kindWritten(letter: string, { kinds }: Equipment): Kind | undefined {
  return (
    kinds.find(({ sanLetter }) => sanLetter === letter.toUpperCase()) ??
    kinds.find((kind) => kind.letter === (letter.toUpperCase() || 'P'))
  )
}

function parseOrdinary(text: string, equipment: Equipment): Written | null {
  const [, letter = '', fromFile, fromRank, to, becomes] = MOVE.exec(text) ?? []
  const kind = kindWritten(letter, equipment)
  const promotion = becomes && (roleOf(equipment, becomes) ?? kindWritten(becomes, equipment)?.role)
  const origin = (fromFile ?? 'a') + (fromRank ?? '1')
  if (!isSquare(to, equipment) || !isSquare(origin, equipment)) return null
  if ((letter && !kind) || (becomes && !promotion)) return null
  if (!letter && fromFile !== undefined && fromRank !== undefined)
    return { fromFile, fromRank, to, promotion, coordinates: true }
  const straight = kind?.sanLetter === '' && fromRank === undefined ? to.charAt(0) : undefined
  return { role: kind?.role, fromFile: fromFile ?? straight, fromRank, to, promotion }
}

/** Reads SAN, long algebraic or UCI. Check marks and capture marks are not held against it. */
export function parseMove(text: string, equipment: Equipment): Written | null {
  const bare = text.trim().replace(/[+#!?]{1,4}$/, '')
  const castling = CASTLING.exec(bare)
  if (castling) return { wing: castling[1] ? 'queen' : 'king' }
  const [, letter, square] = DROP.exec(bare) ?? []
  if (letter === undefined) return parseOrdinary(bare, equipment)
  const [role, to] = [kindWritten(letter, equipment)?.role, square?.toLowerCase()]
  return role !== undefined && isSquare(to, equipment) ? { drop: true, role, to } : null
}

/** Whether a move goes where the text says, leaving promotion aside. */
export function fits({ role, drop = false, fromFile, fromRank, to }: Written, move: Move): boolean {
  if (move.to !== to || (role ?? move.role) !== move.role) return false
  if (move.from === null) return drop
  return (
    !drop &&
    (fromFile ?? move.from[0]) === move.from[0] &&
    (fromRank === undefined || fromRank === move.from.slice(1))
  )
}

export const wingOf = ({ from, to }: Move): 'king' | 'queen' =>
  to > (from ?? '') ? 'king' : 'queen'

export interface SanContext {
  readonly equipment: Equipment
  /** The legal moves that are not castling. */
  readonly rivals: readonly Move[]
  readonly castles: boolean
  readonly attacks: boolean
}

const sanLetterOf = (equipment: Equipment, role: Role): string =>
  kindOf(equipment, role)?.sanLetter ?? ''

function origin(move: Move, from: SquareName, { equipment, rivals, attacks }: SanContext): string {
  const [file, rank] = [from.charAt(0), from.slice(1)]
  const others = rivals.filter(
    (other) =>
      other.to === move.to &&
      other.role === move.role &&
      other.from !== null &&
      other.from !== from,
  )
  const sharesFile = others.some((other) => other.from?.startsWith(file))
  if (sanLetterOf(equipment, move.role) === '') {
    if (sharesFile) return from
    return attacks || !move.to.startsWith(file) ? file : ''
  }
  if (others.length === 0) return ''
  if (!sharesFile) return file
  return others.some((other) => other.from?.slice(1) === rank) ? from : rank
}

/** SAN without the check mark, which depends on the position after the move. */
export function makeSan(move: Move, context: SanContext): string {
  const { role, from, to, promotion } = move
  if (context.castles) return wingOf(move) === 'king' ? 'O-O' : 'O-O-O'
  const { equipment } = context
  const piece = sanLetterOf(equipment, role)
  if (from === null) return `${piece || letterOf(equipment, role)}@${to}`
  const becomes = promotion === null ? '' : `=${letterOf(equipment, promotion)}`
  return piece + origin(move, from, context) + (context.attacks ? 'x' : '') + to + becomes
}
