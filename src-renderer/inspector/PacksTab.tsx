import type { PackProbe, Tally } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { NamedTrial } from '../../src-main/core/api/rules-view'
import { useCore } from '../bridge/core-store'
import { useLateAnswer } from '../bridge/use-late-answer'
import { travelTo } from '../history/travel-store'
import { Answer } from './Answer'
import { Fold, RuleLink } from './parts'

function figuresOf({ hits, opportunities, taken, rate }: Tally, plyCount: number): string {
  const mattered = `Mattered on ${hits.length} of ${plyCount} plies`
  if (opportunities === 0) return mattered
  const share = rate === null ? '' : ` (${Math.round(rate * 100)}%)`
  return `${mattered} · chances taken: ${taken} of ${opportunities}${share}`
}

function Counts({ tally }: { readonly tally: Tally }): ReactNode {
  const plyCount = useCore(({ view }) => view?.game.plies.length ?? 0)
  const figures = figuresOf(tally, plyCount)
  if (tally.hits.length === 0) return <p className="soft">{figures}</p>
  return (
    <Fold summary={figures}>
      <div className="chips">
        {tally.hits.map((ply) => (
          <button key={ply} className="chip" onClick={() => travelTo(ply)}>
            Ply {ply}
          </button>
        ))}
      </div>
    </Fold>
  )
}

function Probed({ pack }: { readonly pack: PackProbe }): ReactNode {
  return (
    <article>
      <h3>{pack.name}</h3>
      <Counts tally={pack} />
      {pack.productions.length > 0 && (
        <Fold summary="By production">
          <ul>
            {pack.productions.map((production) => (
              <li key={production.name}>
                <RuleLink name={production.name} />
                <Counts tally={production} />
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </article>
  )
}

function Trial({ trial }: { readonly trial: NamedTrial }): ReactNode {
  const { name, changedShare, positions, neverMatched, warnings } = trial
  const share = changedShare.toLocaleString('en', { style: 'percent', maximumSignificantDigits: 2 })
  return (
    <article>
      <p>
        {name} changed {share} of {positions} positions in random games.
      </p>
      {neverMatched.length > 0 && <b>Never matched</b>}
      <ul>
        {neverMatched.map((production) => (
          <li key={production}>
            <RuleLink name={production} />
          </li>
        ))}
      </ul>
      {warnings.map((warning) => (
        <p key={warning} className="callout warning">
          {warning}
        </p>
      ))}
    </article>
  )
}

function Trials(): ReactNode {
  const gameId = useCore(({ view }) => view?.game.id ?? '')
  const reply = useLateAnswer({ type: 'try-packs' }, gameId)
  if (!reply) return <p className="soft">Playing…</p>
  if (!reply.answer) return <p className="callout warning">{reply.refusal}</p>
  if (reply.answer.length === 0) return <p className="soft">This game has no imported pack.</p>
  return reply.answer.map((trial, place) => <Trial key={place} trial={trial} />)
}

/** What each preset and pack has done in the whole game, and does in random ones. */
export function PacksTab(): ReactNode {
  return (
    <>
      <Answer to={{ type: 'probe-game' }}>
        {(packs) =>
          packs.length === 0 ? (
            <p className="soft">No preset or pack is added to this game.</p>
          ) : (
            packs.map((pack) => <Probed key={pack.id} pack={pack} />)
          )
        }
      </Answer>
      <Fold summary="Imported packs in random games">
        <Trials />
      </Fold>
    </>
  )
}
