import type { ReactNode } from 'react'
import { Answer } from './Answer'
import { Fact, Groups } from './Facts'
import { useInspector } from './inspector-store'
import { List, RuleLink, Search } from './parts'

export function MoveTab({ ply }: { readonly ply: number }): ReactNode {
  const { factSearch: search } = useInspector()
  if (ply === 0) return <p>Play a move, or pick one on the timeline, to see what it did.</p>
  return (
    <Answer to={{ type: 'inspect-move', ply, search }}>
      {({ changes, firings, added, removed }) => (
        <>
          <section aria-label="Facts changed">
            <h3>Facts changed</h3>
            <List of={changes}>
              {({ id, attr, before, after }) => (
                <code>
                  {id} <b>{attr}</b> {before && <del>{before}</del>} {after && <ins>{after}</ins>}
                </code>
              )}
            </List>
          </section>
          <section className="firings" aria-label="Productions fired">
            <h3>Productions fired</h3>
            <List of={firings}>
              {({ rule, causes }) => (
                <>
                  <RuleLink name={rule} /> <span className="soft">on what these derived:</span>
                  <List of={causes}>
                    {({ fact, rules }) => (
                      <div className="support">
                        {rules.map((name) => (
                          <RuleLink key={name} name={name} />
                        ))}
                        <Fact fact={fact} />
                      </div>
                    )}
                  </List>
                </>
              )}
            </List>
          </section>
          <Search field="factSearch" label="Filter derived facts" />
          <Groups title="Derived facts added" of={added} />
          <Groups title="Derived facts taken away" of={removed} />
        </>
      )}
    </Answer>
  )
}
