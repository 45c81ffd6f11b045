import type { Colour } from '@paratype/chess'

export interface PieceProps {
  readonly colour: Colour
  /** One of `LOOKS`, or path data on a box of 40 by 40. */
  readonly look: string
}
