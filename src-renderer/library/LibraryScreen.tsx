import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { DeletedGame, GameSummary } from '../../src-main/core/api/library-view'
import type { Answered } from '../../src-main/core/api/requests'
import { ask, send, useCore } from '../bridge/core-store'
import { runCommand } from '../bridge/run-command'
import { leavingForGood } from '../room/leave-guard'
import { Pager, SearchField, usePaging } from '../ui/paging'
import { UndoPlaceholder } from '../ui/UndoPlaceholder'
import { DeletedGames } from './DeletedGames'
import './library.css'
import { dateLocale, SavedGame, titleOf } from './SavedGame'
import { useNextFocus } from './use-next-focus'

/** Holds a deleted game's place, so that no other game's Delete moves under the pointer. */
interface GameGap {
  readonly game: GameSummary
  readonly place: number
  readonly height: number | undefined
  /** The search and the page that it belongs to. */
  readonly query: object
  /** The core has deleted it. */
  readonly isDone?: true
}

const SEARCH = 'input[type="search"]'
const rowOf = (id: string): string => `[data-game="${CSS.escape(id)}"]`
const restoreAt = (place: number): string => `.deleted-games li:nth-child(${place + 1}) button`

export function LibraryScreen({ currentId }: { readonly currentId: string }): ReactNode {
  const paging = usePaging()
  const { query } = paging
  const revision = useCore(({ view }) => view?.revision)
  const screen = useRef<HTMLElement>(null)
  const [listing, setListing] = useState<Answered<'library'> | null>(null)
  const [deleted, setDeleted] = useState<readonly DeletedGame[]>([])
  const [gaps, setGaps] = useState<readonly GameGap[]>([])
  const trashHeading = useRef<HTMLHeadingElement>(null)
  const focusNext = useNextFocus(screen)

  useEffect(() => {
    let isWanted = true
    // Both lists are drawn together, so that a restored game is there when its placeholder goes.
    async function list(trash: readonly DeletedGame[]): Promise<void> {
      const answered = await ask({ type: 'library', ...query, locale: dateLocale() })
      if (!isWanted) return
      setListing(answered)
      setDeleted(trash)
      // Another tab may have restored one.
      setGaps((all) =>
        all.filter(({ game, isDone }) => !isDone || trash.some(({ id }) => id === game.id)),
      )
      if (answered.answer?.unread) await list(trash)
    }
    void ask({ type: 'deleted-games' }).then(({ answer = [] }) => list(answer))
    return () => void (isWanted = false)
  }, [query, revision])

  useEffect(() => void screen.current?.scrollTo({ top: 0 }), [query.offset])

  const closeGap = (id: string): void => setGaps((all) => all.filter(({ game }) => game.id !== id))

  async function discard(game: GameSummary, place: number): Promise<void> {
    const height = screen.current?.querySelector<HTMLElement>(rowOf(game.id))?.parentElement
      ?.offsetHeight
    setGaps((all) => [...all, { game, place, height, query }])
    await send({ type: 'delete-game', id: game.id })
    if (useCore.getState().refusal === null)
      return setGaps((all) =>
        all.map((gap) => (gap.game === game ? { ...gap, isDone: true } : gap)),
      )
    focusNext(rowOf(game.id), SEARCH)
    closeGap(game.id)
  }

  /** `rather` takes the focus, if it is there. Otherwise the restored game does. */
  async function restore(id: string, ...rather: string[]): Promise<void> {
    focusNext(...rather, rowOf(id), SEARCH)
    await send({ type: 'restore-game', id })
  }

  const page = listing?.answer
  const shownGaps = gaps.filter((gap) => gap.query === query).sort((a, b) => a.place - b.place)
  const gapOf = ({ id }: GameSummary): GameGap | undefined =>
    shownGaps.find(({ game }) => game.id === id)
  const rows = page?.games.filter((game) => !gapOf(game)) ?? []
  for (const { game, place } of shownGaps) rows.splice(place, 0, game)
  return (
    <main className="library-screen" ref={screen}>
      <div className="library-toolbar">
        <h2>Saved games</h2>
        <SearchField {...paging} hint="Name, player, rules or date" />
        <button className="button" data-action="import" onClick={() => runCommand('import')}>
          Import…
        </button>
        <button
          className="button"
          data-action="show-deleted"
          disabled={deleted.length === 0}
          onClick={() => trashHeading.current?.focus()}
        >
          Deleted games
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
      {page?.total === 0 && page.unread === 0 && rows.length === 0 && (
        <p className="status-detail">No game matches. Try fewer words, or import a game.</p>
      )}
      <ul className="saved-games">
        {rows.map((game, place) =>
          gapOf(game) ? (
            <UndoPlaceholder
              key={game.id}
              action="undo-delete"
              minHeight={gapOf(game)?.height ?? 0}
              onUndo={() => void restore(game.id)}
            >
              Deleted “{titleOf(game)}”.
            </UndoPlaceholder>
          ) : (
            <SavedGame
              key={game.id}
              game={game}
              isCurrent={game.id === currentId}
              onDelete={() =>
                void (game.id === currentId
                  ? leavingForGood(() => discard(game, place))
                  : discard(game, place))
              }
            />
          ),
        )}
      </ul>
      {page && <Pager {...paging} total={page.total} />}
      <DeletedGames
        games={deleted}
        headingRef={trashHeading}
        onRestore={(id, place) => void restore(id, restoreAt(place), restoreAt(place - 1))}
      />
    </main>
  )
}
