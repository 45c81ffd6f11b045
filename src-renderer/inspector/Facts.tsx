import { useEffect, type ReactNode } from 'react'
import type { InspectAnswers } from '../../src-main/core/api/inspect-requests'
import { setPressesOnlyLook } from '../board/board-store'
import { Answer } from './Answer'
import { choose, useInspector } from './inspector-store'
import { Fold, List, RuleLink, Search } from './parts'

type Report = InspectAnswers['inspect-facts']
type FactView = Report['base']['items'][number]

/** A derived fact opens into the matches that support it, whose facts open in turn. */
export function Fact({
  fact: { id, attr, text, address },
}: {
  readonly fact: FactView
}): ReactNode {
  const line = (
    <code>
      {id} <b>{attr}</b> {text}
    </code>
  )
  if (!address) return line
  return (
    <Fold key={JSON.stringify(address)} summary={line}>
      <Answer to={{ type: 'inspect-support', fact: address }}>
        {({ matches, giverName }) =>
          giverName ? (
            <p className="soft">Given by {giverName}</p>
          ) : (
            <List of={matches}>
              {({ rule, facts, absent }) => (
                <div className="support">
                  by <RuleLink name={rule} />
                  {facts.total > 0 && <FactList facts={facts} />}
                  <pre className="soft">{absent.join('\n')}</pre>
                </div>
              )}
            </List>
          )
        }
      </Answer>
    </Fold>
  )
}

export const FactList = ({ facts }: { readonly facts: Report['base'] }): ReactNode => (
  <List of={facts}>{(fact) => <Fact fact={fact} />}</List>
)

export function Groups(props: {
  readonly title: string
  readonly of: Report['derived']
}): ReactNode {
  return (
    <section aria-label={props.title}>
      <h3>{props.title}</h3>
      <List of={props.of} keyOf={({ attr }) => attr}>
        {(group) => (
          <Fold
            summary={
              <code>
                <b>{group.attr}</b> <span className="soft">{group.total}</span>
              </code>
            }
          >
            <FactList facts={group} />
          </Fold>
        )}
      </List>
    </section>
  )
}

export function FactsTab({ ply }: { readonly ply: number }): ReactNode {
  const { square, factSearch: search } = useInspector()
  useEffect(() => {
    setPressesOnlyLook(true)
    return () => setPressesOnlyLook(false)
  }, [])
  return (
    <>
      <p className="button-row">
        {square ? `About ${square} and its piece.` : 'Click a square for its facts alone.'} To move,
        drag or type.
        {square && (
          <button className="chip" onClick={() => choose({ square: null })}>
            Show all
          </button>
        )}
      </p>
      <Search field="factSearch" label="Filter facts" />
      <Answer to={{ type: 'inspect-facts', ply, square, search }}>
        {({ base, derived, fixed }) => (
          <>
            <section aria-label="Base facts">
              <h3>Base facts</h3>
              <FactList facts={base} />
            </section>
            <Groups title="Derived facts" of={derived} />
            <Groups title="Fixed by the rules" of={fixed} />
          </>
        )}
      </Answer>
    </>
  )
}
