import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import './files.css'
import { placeIn, showHeldGames, useImport } from './import-store'

/** The way back to the list of a file's games. */
export function FileGames({ game }: { readonly game: GameView }): ReactNode {
  const held = useImport((state) => state.held)
  if (!held || held.opened.size === 0) return null
  const index = placeIn(held, game)
  const count = held.count.toLocaleString()
  return (
    <button
      className="file-games"
      data-action="show-file-games"
      aria-haspopup="dialog"
      onClick={showHeldGames}
    >
      <span className="file-name">{held.name}</span>{' '}
      <span>
        {index === undefined
          ? `${count} games`
          : `Game ${(index + 1).toLocaleString()} of ${count}`}
      </span>
    </button>
  )
}
