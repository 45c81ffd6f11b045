import { useState, type ReactNode } from 'react'

/** As many as the core lists at a time. */
const PAGE_LENGTH = 50

export interface Query {
  readonly search: string
  readonly offset: number
}

export const FIRST_PAGE: Query = { search: '', offset: 0 }

interface Paging {
  readonly query: Query
  readonly setQuery: (query: Query) => void
}

export function usePaging(): Paging {
  const [query, setQuery] = useState(FIRST_PAGE)
  return { query, setQuery }
}

export function SearchField({
  query,
  setQuery,
  hint,
}: Paging & { readonly hint: string }): ReactNode {
  return (
    <input
      className="field"
      type="search"
      aria-label="Search"
      placeholder={hint}
      value={query.search}
      onChange={({ currentTarget }) => setQuery({ search: currentTarget.value, offset: 0 })}
    />
  )
}

export function Pager({ query, setQuery, total }: Paging & { readonly total: number }): ReactNode {
  const { offset } = query
  if (total <= PAGE_LENGTH && offset === 0) return null
  const end = Math.min(offset + PAGE_LENGTH, total)
  const turn = (pages: number): void => setQuery({ ...query, offset: offset + pages * PAGE_LENGTH })
  return (
    <nav className="pager" aria-label="Pages">
      <button className="button" disabled={offset === 0} onClick={() => turn(-1)}>
        Previous
      </button>
      <span className="status-detail" data-testid="page-range">
        {Math.min(offset + 1, end).toLocaleString()}–{end.toLocaleString()} of{' '}
        {total.toLocaleString()}
      </span>
      <button className="button" disabled={end === total} onClick={() => turn(1)}>
        Next
      </button>
    </nav>
  )
}
