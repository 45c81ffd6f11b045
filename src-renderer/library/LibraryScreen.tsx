import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { Answered } from '../../src-main/core/requests'
import type { GameSummary } from '../../src-main/core/saves/game-summary'
import { runCommand } from '../shell/commands'
import { ask, send, useCore } from '../shell/core-store'
import { Pager, SearchField, usePaging } from '../shell/paging'
import { leavingRoom } from '../room/leave-guard'
import './library.css'
import { SavedGame, titleOf } from './SavedGame'

export function LibraryScreen({ currentId }: { readonly currentId: string }): ReactNode {
  const paging = usePaging()
  const { query } = paging
  const revision = useCore(({ view }) => view?.revision)
  const screen = useRef<HTMLElement>(null)
  const [listing, setListing] = useState<Answered<'library'> | null>(null)
  const [deleted, setDeleted] = useState<readonly GameSummary[]>([])

  useEffect(() => {
    let isWanted = true
    async function list(): Promise<void> {
      const answered = await ask({ type: 'library', ...query })
      if (!isWanted) return
      setListing(answered)
      if (answered.answer?.unread) await list()
    }
    void list()
    return () => void (isWanted = false)
  }, [query, revision])

  useEffect(() => void screen.current?.scrollTo({ top: 0 }), [query.offset])

  async function discard(game: GameSummary): Promise<void> {
    await send({ type: 'delete-game', id: game.id })
    if (useCore.getState().refusal === null) setDeleted((games) => [...games, game])
  }

  async function restore({ id }: GameSummary): Promise<void> {
    await send({ type: 'restore-game', id })
    setDeleted((games) => games.filter((game) => game.id !== id))
  }

  const page = listing?.answer
  const lastDeleted = deleted.at(-1)
  return (
    <main className="library-screen" ref={screen}>
      <div className="library-toolbar">
        <h2>Saved games</h2>
        <SearchField {...paging} hint="Name, player, rules or date" />
        <button className="button" data-action="import" onClick={() => runCommand('import')}>
          Import…
        </button>
      </div>
      {listing?.refusal && <p className="callout problem">{listing.refusal}</p>}
      {page && page.damaged > 0 && (
        <p className="callout warning" data-testid="damaged-games">
          {page.damaged === 1 ? '1 file' : `${page.damaged} files`} could not be read as a game.
          Nothing has been deleted.
        </p>
      )}
      {page && page.unread > 0 && (
        <p className="status-detail">Reading {page.unread.toLocaleString()} more…</p>
      )}
      {page?.total === 0 && page.unread === 0 && (
        <p className="status-detail">No game matches. Try fewer words, or import a game.</p>
      )}
      <ul className="saved-games">
        {page?.games.map((game) => (
          <SavedGame
            key={game.id}
            game={game}
            isCurrent={game.id === currentId}
            onDelete={() =>
              void (game.id === currentId ? leavingRoom(() => discard(game)) : discard(game))
            }
          />
        ))}
      </ul>
      {page && <Pager {...paging} total={page.total} />}
      {lastDeleted && (
        <div className="deleted-game" role="status">
          <p>Deleted “{titleOf(lastDeleted)}”.</p>
          <button
            className="button"
            data-action="restore-game"
            onClick={() => void restore(lastDeleted)}
          >
            Undo
          </button>
        </div>
      )}
    </main>
  )
}
