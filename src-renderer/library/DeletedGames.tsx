import type { ReactNode, Ref } from 'react'
import type { DeletedGame } from '../../src-main/core/api/library-view'
import { dateText, GameCard, titleOf } from './SavedGame'

interface DeletedGamesProps {
  readonly games: readonly DeletedGame[]
  readonly headingRef: Ref<HTMLHeadingElement>
  readonly onRestore: (id: string, place: number) => void
}

export function DeletedGames({ games, headingRef, onRestore }: DeletedGamesProps): ReactNode {
  if (games.length === 0) return null
  return (
    <section className="deleted-games">
      <h3 ref={headingRef} tabIndex={-1}>
        Recently deleted
      </h3>
      <p className="status-detail">The last 50 are kept, for as long as there is room for them.</p>
      <ul className="saved-games">
        {games.map((game, place) => (
          <li key={`${game.deletedAt} ${game.id}`} data-testid="deleted-game">
            <div className="saved-game">
              <GameCard game={game}>Deleted {dateText(game.deletedAt)}</GameCard>
            </div>
            <div className="saved-actions">
              <button
                data-action="restore-game"
                aria-label={`Restore ${titleOf(game)}`}
                onClick={() => onRestore(game.id, place)}
              >
                Restore
              </button>
            </div>
          </li>
        ))}
      </ul>
    </section>
  )
}
