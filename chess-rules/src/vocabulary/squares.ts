import type { SquareName } from './types'

export const FILES = 'abcdefgh'

/** Where a piece that enters the board comes from. */
export const OFF_BOARD = '@'

/** Files and ranks count from 1. */
export const squareAt = (file: number, rank: number): SquareName =>
  `${FILES.charAt(file - 1)}${rank}`
export const fileOf = (square: SquareName): number => square.charCodeAt(0) - 96
export const rankOf = (square: SquareName): number => square.charCodeAt(1) - 48
export const isSquare = (text: unknown): text is SquareName =>
  typeof text === 'string' && /^[a-h][1-8]$/.test(text)

export const SQUARES: readonly SquareName[] = Array.from({ length: 64 }, (_, i) =>
  squareAt((i % 8) + 1, (i >> 3) + 1),
)
