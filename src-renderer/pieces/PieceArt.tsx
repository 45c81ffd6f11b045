import type { Colour, Role } from '@paratype/chess'
import sprite from 'cm-chessboard/assets/pieces/standard.svg?raw'
import type { ReactNode } from 'react'

const SPRITE_LETTERS: Record<Role, string> = {
  pawn: 'p',
  knight: 'n',
  bishop: 'b',
  rook: 'r',
  queen: 'q',
  king: 'k',
}

/** The drawings, inlined once at build time so that a piece never waits for a file. */
export function PieceSprite(): ReactNode {
  return (
    <div className="visually-hidden" aria-hidden dangerouslySetInnerHTML={{ __html: sprite }} />
  )
}

export function PieceArt({
  colour,
  role,
}: {
  readonly colour: Colour
  readonly role: Role
}): ReactNode {
  return (
    <svg className="piece-art" viewBox="0 0 40 40" aria-hidden>
      <use href={`#${colour[0]}${SPRITE_LETTERS[role]}`} />
    </svg>
  )
}
