import type { ReactNode } from 'react'
import { Answer } from './Answer'
import { choose, useInspector } from './inspector-store'
import { List, Search } from './parts'

/** The odd parts are variables. */
const withVariables = (line: string): ReactNode =>
  line.split(/(\?\w+)/).map((part, index) => (index % 2 ? <var key={index}>{part}</var> : part))

export function ProductionsTab({ ply }: { readonly ply: number }): ReactNode {
  const { productionSearch: search } = useInspector()
  return (
    <>
      <Search field="productionSearch" label="Search productions" />
      <Answer to={{ type: 'inspect-productions', ply, search }}>
        {(productions) => (
          <List of={productions}>
            {({ name, description, when, then, matches }) => (
              <article className="production">
                <h3>
                  {name}
                  {matches === null ? (
                    <span className="soft">runs once</span>
                  ) : (
                    <button
                      className="chip"
                      title="Show in the network"
                      onClick={() => choose({ tab: 'Network', scope: name })}
                    >
                      {matches} {matches === 1 ? 'match' : 'matches'}
                    </button>
                  )}
                </h3>
                {description && <p>{description}</p>}
                <b>WHEN</b>
                <List of={when}>{(line) => <pre>{withVariables(line)}</pre>}</List>
                <b>THEN</b>
                <pre>{withVariables(then)}</pre>
              </article>
            )}
          </List>
        )}
      </Answer>
    </>
  )
}
