import type { Colour, Look } from '@paratype/chess'

const SPRITE_LETTERS = {
  pawn: 'p',
  knight: 'n',
  bishop: 'b',
  rook: 'r',
  queen: 'q',
  king: 'k',
} satisfies Partial<Record<Look, string>>

/** The six that Cburnett drew. */
export type SpriteLook = keyof typeof SPRITE_LETTERS

export const isInSprite = (look: string): look is SpriteLook => Object.hasOwn(SPRITE_LETTERS, look)

export const spriteHref = (colour: Colour, look: SpriteLook): string =>
  `#${colour[0]}${SPRITE_LETTERS[look]}`
