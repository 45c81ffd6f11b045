import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { Answered } from '../../src-main/core/api/requests'
import { ask } from '../bridge/core-store'
import { CloseButton, Dialog } from '../ui/Dialog'
import { Pager, SearchField, usePaging } from '../ui/paging'
import './file-dialogs.css'
import { closeImport, useImport } from './import-store'
import { openImported } from './read-games'

/** A search reads every game of the file, so a run of keys gets one. */
const SEARCH_DELAY_MS = 150

export function GamePicker({ fileName }: { readonly fileName: string }): ReactNode {
  const error = useImport((state) => state.error)
  const paging = usePaging()
  const { query } = paging
  const list = useRef<HTMLUListElement>(null)
  const [listing, setListing] = useState<Answered<'import-list'> | null>(null)

  useEffect(() => {
    async function show(): Promise<void> {
      setListing(await ask({ type: 'import-list', ...query }))
      list.current?.scrollTo({ top: 0 })
    }
    const timer = setTimeout(() => void show(), query.search ? SEARCH_DELAY_MS : 0)
    return () => clearTimeout(timer)
  }, [query])

  const problem = error ?? listing?.refusal
  const page = listing?.answer
  return (
    <Dialog title={fileName} className="game-picker" onClose={() => closeImport()}>
      <SearchField {...paging} hint="Player, event, date or result" />
      <ul ref={list}>
        {page?.games.map(({ index, white, black, event, date, result, variant }) => (
          <li key={index}>
            <button data-testid="import-row" onClick={() => void openImported(index)}>
              <span className="status-detail">{index + 1}</span>
              <span className="saved-lines">
                <strong>
                  {white ?? 'White'} – {black ?? 'Black'}
                </strong>
                <span className="status-detail">
                  {[event, date, variant].filter(Boolean).join(' · ')}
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
