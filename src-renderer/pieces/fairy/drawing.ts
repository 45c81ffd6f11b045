import type { SpriteLook } from '../sprite'

/** A part that we draw. Each field but `transform` is path data on the box of 40 by 40. */
export interface Shape {
  /** Filled with the piece's colour, and outlined in black. */
  readonly body?: string
  /** Black in both colours, for what is too thin to fill: a cross, a leg. */
  readonly stems?: string
  /** Black on a white piece, light on a black one. */
  readonly lines?: string
  /** Filled with the colour of the lines. */
  readonly spots?: string
  /** Light lines on a black piece only, where its black outline cannot tell two parts apart. */
  readonly sheen?: string
  readonly transform?: string
}

/** A part of one of the usual six. */
export interface Cutting {
  readonly of: SpriteLook
  /** Only what is below this height is kept. */
  readonly below?: number
  /** In the other colour, to show against the piece. */
  readonly isInverse?: boolean
  readonly transform?: string
}

/** From back to front. */
export type Drawing = readonly (Shape | Cutting)[]

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`

/** One step, on the line that the rook stands on. */
export const PLINTH: Shape = {
  body: 'M9.5 34Q9.5 30.6 12.5 30.6H27.5Q30.5 30.6 30.5 34Z',
  sheen: 'M13.6 30.6H26.4',
}

/** A foot like the king's, for the pieces that step as he does. */
export const BANDS: Shape = {
  body: 'M11 26.4Q20 22.8 29 26.4V32.4C24 35.4 16 35.4 11 32.4Z',
  lines: 'M11 29.4Q20 25.8 29 29.4M11 32.4Q20 28.8 29 32.4',
  sheen: 'M12.2 26Q20 23.2 27.8 26',
}
