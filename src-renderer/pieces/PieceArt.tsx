import sprite from 'cm-chessboard/assets/pieces/standard.svg?raw'
import type { ReactNode } from 'react'
import { LazyFairyPiece } from './LazyFairyPiece'
import type { PieceProps } from './piece-props'
import { isInSprite, spriteHref } from './sprite'

/** The usual six, inlined once at build time so that they never wait for a file. */
export function PieceSprite(): ReactNode {
  return (
    <div className="visually-hidden" aria-hidden dangerouslySetInnerHTML={{ __html: sprite }} />
  )
}

export function PieceArt({ colour, look }: PieceProps): ReactNode {
  return (
    <svg className="piece-art" viewBox="0 0 40 40" aria-hidden>
      {isInSprite(look) ? (
        <use href={spriteHref(colour, look)} />
      ) : (
        <LazyFairyPiece colour={colour} look={look} />
      )}
    </svg>
  )
}
