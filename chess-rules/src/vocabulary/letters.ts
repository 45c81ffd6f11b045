import type { Colour, Role } from './types'

const LETTERS: Readonly<Record<Role, string>> = {
  pawn: 'P',
  knight: 'N',
  bishop: 'B',
  rook: 'R',
  queen: 'Q',
  king: 'K',
}

export const ROLES = Object.keys(LETTERS) as readonly Role[]

/** Upper case for White, as in FEN. */
export const letterOf = (role: Role, colour: Colour = 'white'): string =>
  colour === 'white' ? LETTERS[role] : LETTERS[role].toLowerCase()

export const roleOf = (letter: string): Role | undefined =>
  ROLES.find((role) => LETTERS[role] === letter.toUpperCase())

export const colourOf = (letter: string): Colour => (letter < 'a' ? 'white' : 'black')
