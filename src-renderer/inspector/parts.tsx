import { useState, type ReactNode } from 'react'
import { choose, showProduction, useInspector } from './inspector-store'

interface ListProps<Row> {
  readonly of: { readonly items: readonly Row[]; readonly total: number }
  readonly children: (row: Row) => ReactNode
  readonly keyOf?: (row: Row) => string
}

/** Says so when the answer left some out. */
export function List<Row>({ of: { items, total }, children, keyOf }: ListProps<Row>): ReactNode {
  return (
    <ul>
      {items.map((row, index) => (
        <li key={keyOf?.(row) ?? index}>{children(row)}</li>
      ))}
      {total === 0 && <li className="soft">None</li>}
      {total > items.length && <li className="soft">and {total - items.length} more</li>}
    </ul>
  )
}

/** Its content is not drawn, and so not asked for, until it is opened. */
export function Fold(props: {
  readonly summary: ReactNode
  readonly children: ReactNode
}): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && props.children}
    </details>
  )
}

export const RuleLink = ({ name }: { readonly name: string }): ReactNode => (
  <button className="rule-link" onClick={() => showProduction(name)}>
    {name}
  </button>
)

interface SearchProps {
  readonly field: 'trial' | 'factSearch' | 'productionSearch'
  readonly label: string
}

export function Search({ field, label }: SearchProps): ReactNode {
  return (
    <input
      className="field"
      type="search"
      maxLength={300}
      autoCapitalize="off"
      spellCheck="false"
      aria-label={label}
      placeholder={label}
      value={useInspector()[field]}
      onChange={({ currentTarget }) => choose({ [field]: currentTarget.value })}
    />
  )
}
