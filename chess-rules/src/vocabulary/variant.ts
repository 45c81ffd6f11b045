import type { Colour, Role } from './types'

/** One value for both sides, or one for each. */
export type BySide<T> = T | Readonly<Record<Colour, T>>

export const forSide = <T>(value: BySide<T>, colour: Colour): T =>
  typeof value === 'object' && value !== null && 'white' in value ? value[colour] : value

/**
 * Squares, such as `c1-e3 *8 d* h4`: a rectangle, a rank, a file and a square. One that is given for
 * both sides is White's, and Black's is its mirror image.
 */
export type Region = BySide<string>

/** For the side that it happens to. */
export type Value = 'loss' | 'draw' | 'win'

export interface PieceDeclaration {
  readonly letter: string
  /** In Betza notation. */
  readonly moves: BySide<string>
  readonly look: string
  /** The default is `letter`. */
  readonly sanLetter?: string
  /** It may not be left attacked. */
  readonly royal?: BySide<boolean>
  /** The kinds that it may become. With `true`, all that neither promote nor are royal. */
  readonly promotes?: BySide<boolean | readonly Role[]>
  /** A move of it starts the count towards `moveLimit` again. */
  readonly resetsCount?: BySide<boolean>
  /** The only squares that it may go to. */
  readonly region?: Region
}

export interface CastlingDeclaration {
  readonly king?: Role
  readonly rook?: Role
  /** The file on which the king lands. The default is the last but one. */
  readonly kingSide?: string
  /** The default is `c`. */
  readonly queenSide?: string
}

/** All the rules of a variant. */
export interface VariantRules {
  readonly files: number
  readonly ranks: number
  /** A FEN, in which `*` is a hole. */
  readonly start: string
  readonly pieces: Readonly<Record<Role, PieceDeclaration>>
  /** Where moves marked `i` may start. */
  readonly doubleStep: Region | false
  readonly castling: CastlingDeclaration | false
  /** The default is the last rank. */
  readonly promotionZone?: Region
  /** Short of the last rank, a piece need not promote. */
  readonly optionalPromotion?: boolean
  /** No promotion to a kind of which the side has this many on the board. */
  readonly promotionLimits?: Readonly<Record<Role, number>>
  /** Royal pieces may not see each other along a rank or file. */
  readonly facingKings?: boolean
  readonly checkmate: Value
  readonly stalemate: Value
  /** For the side to move, when a position comes up `repetitions` times. */
  readonly repetition: Value
  /** 0 for no limit. */
  readonly repetitions: number
  /** A side that has given check with every move of a repetition loses. */
  readonly perpetualCheckLoses?: boolean
  /** So many moves each with no capture, and none that `resetsCount`, are a draw. 0 for no limit. */
  readonly moveLimit: number
  /** A side with one piece left loses, unless it can do the same to the other at once. */
  readonly bareKingLoses?: boolean
  /** A side loses with its last piece of any of these kinds. */
  readonly extinction?: readonly Role[]
}

/** A parent, and what differs from it. A piece that is `null` is taken away. */
export interface Declaration extends Partial<Omit<VariantRules, 'pieces'>> {
  /** The ID of a built-in variant. The default is `chess`. */
  readonly parent?: string
  readonly pieces?: Readonly<Record<Role, Partial<PieceDeclaration> | null>>
}

export interface VariantInfo {
  readonly id: string
  readonly name: string
  readonly description: string
}

/** A variant with all that it inherits filled in. */
export type Variant = VariantInfo & VariantRules

export const DEFAULT_VARIANT = 'chess'
