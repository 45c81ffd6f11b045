import type { Tally } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { useLateAnswer } from '../bridge/use-late-answer'
import { travelTo } from '../history/travel-store'
import './probe.css'

type NamedTally = Tally & { readonly name: string }

function describe({ hits, opportunities, taken, rate }: Tally): string {
  const mattered =
    hits.length === 0
      ? 'Never mattered'
      : `Mattered on ${hits.length} move${hits.length > 1 ? 's' : ''}`
  if (opportunities === 0) return mattered
  const share = rate === null ? '' : ` (${Math.round(rate * 100)}%)`
  return `${mattered} · chances taken: ${taken} of ${opportunities}${share}`
}

/** How much each preset and pack mattered in a game that is over. */
export function ProbeSummary({ game }: { readonly game: GameView }): ReactNode {
  const { plies } = game
  const reply = useLateAnswer({ type: 'probe-game' }, `${game.id} ${plies.length} ${game.fen}`)
  if (!reply) return null

  function nameOf(ply: number): string {
    const move = plies[ply - 1]
    return move ? `${move.number}${move.colour === 'white' ? '.' : '…'} ${move.san}` : ''
  }

  function entry(tally: NamedTally, productions: readonly NamedTally[] = []): ReactNode {
    const heading = (
      <>
        <strong>{tally.name}</strong> <span className="status-detail">{describe(tally)}</span>
      </>
    )
    if (tally.hits.length + productions.length === 0) return <p key={tally.name}>{heading}</p>
    return (
      <details key={tally.name}>
        <summary>{heading}</summary>
        <div className="chips">
          {tally.hits.map((ply) => (
            <button key={ply} className="chip" onClick={() => travelTo(ply)}>
              {nameOf(ply)}
            </button>
          ))}
        </div>
        {productions.map((production) => entry(production))}
      </details>
    )
  }

  return (
    <section className="probe" aria-label="How the rules mattered" data-testid="probe-summary">
      {reply.refusal}
      {reply.answer?.map((pack) => entry(pack, pack.productions))}
    </section>
  )
}
