import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { showVariantPage } from './page-store'

/** Opens the page of the game's variant, if it has one but chess. */
export function HowToPlay({ game }: { readonly game: GameView }): ReactNode {
  const { id, name } = game.description.variant
  if (game.readOnlyReason || (!game.variant && game.rules[0]?.id !== id)) return null
  return (
    <button
      className="how-to-play"
      data-action="how-to-play"
      onClick={() => showVariantPage({ name })}
    >
      How to play
    </button>
  )
}
