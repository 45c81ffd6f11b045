import type { Appearance, Colour, Equipment, Piece } from '@paratype/chess'
import { kindOf } from './kinds'

export type Ink = NonNullable<Appearance['inks']>[Colour]

/** All are plain values, so that a square whose piece has not changed is not drawn again. */
export interface PieceProps {
  readonly colour: Colour
  /** One of `LOOKS`, or path data on a box of 40 by 40. */
  readonly look: string
  readonly glyph?: string | undefined
  /** For a piece that is written on, or whose look does not tell it from another. */
  readonly letter?: string | undefined
  readonly ink?: Ink | undefined
  /** Its owner sits at the top. */
  readonly isOpposite?: boolean
}

export const isWrittenOn = (look: string): boolean => ['disc', 'octagon', 'wedge'].includes(look)

/** How a game draws one of its pieces, for `PieceArt`. Without `bottom`, it is upright. */
export function artOf(
  equipment: Pick<Equipment, 'kinds' | 'appearance'>,
  { colour, role }: Pick<Piece, 'colour' | 'role'>,
  bottom: Colour = colour,
): PieceProps {
  const { look, glyphs, letter, sanLetter } = kindOf(equipment, role)
  const hasTwin = equipment.kinds.some((kind) => kind.look === look && kind.role !== role)
  // Several faces may share a letter in SAN.
  const shown = letter.startsWith('+') ? letter : sanLetter || letter
  return {
    colour,
    look,
    glyph: glyphs?.[colour],
    letter: isWrittenOn(look) || hasTwin ? shown : undefined,
    ink: equipment.appearance?.inks?.[colour],
    isOpposite: look === 'wedge' && colour !== bottom,
  }
}

/** Where the sides are not white and black, each is shown by its king, which is the last kind. */
export function emblemOf(equipment: Equipment, colour: Colour): PieceProps | null {
  const art = artOf(equipment, { colour, role: equipment.kinds.at(-1)?.role ?? '' })
  return (art.ink ?? art.glyph) ? art : null
}
