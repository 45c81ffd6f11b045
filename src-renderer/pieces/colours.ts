import type { Colour, Equipment } from '@paratype/chess'

const USUAL_NAMES: Record<Colour, string> = { white: 'White', black: 'Black' }

/** What a game calls a side, such as Red or Sente. */
export const sideName = (
  equipment: Pick<Equipment, 'appearance'> | null | undefined,
  colour: Colour,
): string => (equipment?.appearance?.sides ?? USUAL_NAMES)[colour]

export function opposite(colour: Colour): Colour {
  return colour === 'white' ? 'black' : 'white'
}
