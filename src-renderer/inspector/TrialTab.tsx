import type { ReactNode } from 'react'
import type { InspectAnswers } from '../../src-main/core/api/inspect-requests'
import { Answer } from './Answer'
import { FactList } from './Facts'
import { useInspector } from './inspector-store'
import { Fold, List, RuleLink, Search } from './parts'

type TriedMove = InspectAnswers['inspect-trial']['moves']['items'][number]
type StopView = TriedMove['stops']['items'][number]

const MARKS = { passed: '✓', 'not needed': '–', failed: '✗', 'not reached': '·' }

function Stop({ stop }: { readonly stop: StopView }): ReactNode {
  const { rule, derives, place, conditions, written, filled, bindings, blockers, sentence } = stop
  return (
    <article className="stop">
      <RuleLink name={rule} />
      <span className="soft">
        {derives && `for ${derives}, `}stops{' '}
        {place ? `at condition ${place} of ${conditions}` : 'in an alternative'}
      </span>
      <pre className="failing">{written}</pre>
      {filled !== written && <pre>{filled}</pre>}
      {sentence && <p>{sentence}</p>}
      {blockers.total > 0 && <FactList facts={blockers} />}
      {bindings && (
        <Fold summary="Bindings">
          <pre>{bindings}</pre>
        </Fold>
      )}
    </article>
  )
}

function Tried({ move: { label, stages, stops } }: { readonly move: TriedMove }): ReactNode {
  return (
    <section className="tried" aria-label={label}>
      <h3>{label}</h3>
      <ul aria-label="Stages">
        {stages.map(({ name, state, facts }) => (
          <li key={name} data-state={state}>
            <b>
              <span aria-hidden="true">{MARKS[state]}</span> {name}
            </b>{' '}
            <span className="soft">({state})</span>
            {facts.total > 0 && <FactList facts={facts} />}
          </li>
        ))}
      </ul>
      {stops.total > 0 && (
        <section aria-label="Where productions stop">
          <h3>Where productions stop</h3>
          <List of={stops}>{(stop) => <Stop stop={stop} />}</List>
        </section>
      )}
    </section>
  )
}

export function TrialTab({ ply }: { readonly ply: number }): ReactNode {
  const move = useInspector().trial.trim()
  return (
    <>
      <Search field="trial" label="A move, such as Nf3, e2e4, O-O or N@f3" />
      {move === '' ? (
        <p>Type any move to see how far it gets here, and which condition stops it.</p>
      ) : (
        <Answer to={{ type: 'inspect-trial', ply, move }}>
          {({ legal, reasons, moves }) => (
            <>
              <section aria-label="Ruling" aria-live="polite">
                <h3>{legal ? 'Legal' : 'Not legal'}</h3>
                <List of={reasons}>
                  {({ rule, text }) => (
                    <>
                      {text} {rule !== 'notation' && <RuleLink name={rule} />}
                    </>
                  )}
                </List>
              </section>
              {moves.total > 0 && <List of={moves}>{(tried) => <Tried move={tried} />}</List>}
            </>
          )}
        </Answer>
      )}
    </>
  )
}
