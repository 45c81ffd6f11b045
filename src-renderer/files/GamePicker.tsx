import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import type { Answered } from '../../src-main/core/api/requests'
import { ask, useCore } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
import { CloseButton, Dialog } from '../ui/Dialog'
import { FIRST_PAGE, Pager, SearchField, type Query } from '../ui/paging'
import './file-dialogs.css'
import { changeHeld, closePicker, placeIn, useImport } from './import-store'
import { openImported } from './read-games'

/** A search reads every game of the file, so a run of keys gets one. */
const SEARCH_DELAY_MS = 150

export function GamePicker({ fileName }: { readonly fileName: string }): ReactNode {
  const error = useImport((state) => state.error)
  const held = useImport((state) => state.held)
  const current = useCore(({ view }) => (view ? placeIn(held, view.game) : undefined))
  const query = held?.query ?? FIRST_PAGE
  const paging = { query, setQuery: (query: Query) => changeHeld({ query }) }
  const list = useRef<HTMLUListElement>(null)
  const [listing, setListing] = useState<Answered<'import-list'> | null>(null)

  useEffect(() => {
    async function show(): Promise<void> {
      setListing(await ask({ type: 'import-list', ...query }))
    }
    const timer = setTimeout(() => void show(), query.search ? SEARCH_DELAY_MS : 0)
    return () => clearTimeout(timer)
  }, [query])

  useLayoutEffect(() => {
    list.current?.scrollTo({ top: 0 })
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'center' })
  }, [listing])

  const problem = error ?? listing?.refusal
  const page = listing?.answer
  return (
    <Dialog title={fileName} className="game-picker" onClose={closePicker}>
      <SearchField {...paging} hint="Player, event, date or result" />
      {/* In the search field, the focus would raise a phone's keyboard over the list. */}
      <ul
        ref={list}
        tabIndex={-1}
        data-autofocus={matchMedia('(pointer: coarse)').matches || undefined}
      >
        {page?.games.map(({ index, white, black, event, date, result, variant }) => (
          <li key={index}>
            <button
              data-testid="import-row"
              aria-current={index === current}
              onClick={() => inInputOrder(() => openImported(index))}
            >
              <span className="status-detail">{index + 1}</span>
              <span className="saved-lines">
                <strong>
                  {(white ?? black) || !event ? `${white ?? 'White'} – ${black ?? 'Black'}` : event}
                </strong>
                <span className="status-detail">
                  {[(white ?? black) && event, date, variant].filter(Boolean).join(' · ')}
                </span>
              </span>
              <span>{result}</span>
            </button>
          </li>
        ))}
        {page?.total === 0 && <li className="status-detail">No game matches. Try fewer words.</li>}
      </ul>
      {problem && (
        <p className="callout problem" role="alert" data-testid="import-error">
          {problem}
        </p>
      )}
      {page && <Pager {...paging} total={page.total} />}
      <CloseButton />
    </Dialog>
  )
}
