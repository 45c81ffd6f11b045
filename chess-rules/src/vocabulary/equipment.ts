import type { BoardSize } from './squares'
import type { Colour, Role, SquareName } from './types'

/** A kind of piece, as it is written and drawn. */
export interface Kind {
  readonly role: Role
  /** What sentences call it. */
  readonly name: string
  /** In FEN and UCI, as White's. */
  readonly letter: string
  /** Empty for a piece that SAN does not name. */
  readonly sanLetter: string
  /** One of `LOOKS`, or SVG path data on a box of 40 by 40. */
  readonly look: string
}

/** The board and the pieces that a game is played with. */
export interface Equipment extends BoardSize {
  /** Places inside the rectangle that are not part of the board. */
  readonly holes: readonly SquareName[]
  /** Those that are royal come last. */
  readonly kinds: readonly Kind[]
}

/** All that notation and a display need to know of a game's rules. */
export interface Description extends Equipment {
  readonly variant: { readonly id: string; readonly name: string }
  /** What a pocket has a place for, or `null` if the rules have no pockets. */
  readonly pocketRoles: readonly Role[] | null
  /** A FEN counts each side's checks down from this. */
  readonly checksToWin: number
  /** The names of the `convention` facts. */
  readonly conventions: readonly string[]
}

export const kindOf = ({ kinds }: Equipment, role: Role): Kind | undefined =>
  kinds.find((kind) => kind.role === role)

export const cased = (letter: string, colour: Colour): string =>
  colour === 'white' ? letter.toUpperCase() : letter.toLowerCase()

/** Upper case for White, as in FEN. */
export const letterOf = (equipment: Equipment, role: Role, colour: Colour = 'white'): string =>
  cased(kindOf(equipment, role)?.letter ?? '?', colour)

export const roleOf = ({ kinds }: Equipment, letter: string): Role | undefined =>
  kinds.find((kind) => kind.letter === letter.toUpperCase())?.role

export const colourOf = (letter: string): Colour => (letter < 'a' ? 'white' : 'black')
