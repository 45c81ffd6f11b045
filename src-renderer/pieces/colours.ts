import type { Colour } from '@paratype/chess'

export const COLOUR_NAMES: Record<Colour, string> = { white: 'White', black: 'Black' }

export function opposite(colour: Colour): Colour {
  return colour === 'white' ? 'black' : 'white'
}
