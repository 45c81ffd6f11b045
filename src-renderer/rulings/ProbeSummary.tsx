import type { PackProbe } from '@paratype/chess'
import { useState, type MouseEvent, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { useLateAnswer } from '../bridge/use-late-answer'
import { travelTo } from '../history/travel-store'
import { CloseButton, Dialog } from '../ui/Dialog'
import { plyText } from '../wording/ply-text'
import { headlineOf, isThroughout, storyOf } from './probe-text'
import './probe.css'

/** More would bury the next rule. */
const MOST_MOMENTS = 6

/** One line on what the presets and packs did in a game that is over. It opens to the moves. */
export function ProbeSummary({ game }: { readonly game: GameView }): ReactNode {
  const { plies } = game
  const [isOpen, setOpen] = useState(false)
  const reply = useLateAnswer({ type: 'probe-game' }, `${game.id} ${plies.length} ${game.fen}`)
  if (!reply?.answer?.length || plies.length === 0) return null
  const rules = reply.answer.toSorted((a, b) => b.hits.length - a.hits.length)

  function momentOf(ply: number): ReactNode {
    const move = plies[ply - 1]
    function show({ currentTarget }: MouseEvent): void {
      currentTarget.closest('dialog')?.close()
      travelTo(ply)
    }
    return (
      move && (
        <button key={ply} className="chip" onClick={show}>
          {move.number}
          {move.colour === 'white' ? '.' : '…'} {plyText(move)}
        </button>
      )
    )
  }

  const entryOf = (rule: PackProbe): ReactNode => (
    <li key={rule.id}>
      <p>
        <strong>{rule.name}</strong> {storyOf(rule, plies.length)}
      </p>
      {!isThroughout(rule, plies.length) && (
        <div className="chips">
          {rule.hits.slice(0, MOST_MOMENTS).map(momentOf)}
          {rule.hits.length > MOST_MOMENTS && (
            <span className="status-detail">and {rule.hits.length - MOST_MOMENTS} more</span>
          )}
        </div>
      )}
    </li>
  )

  return (
    <section className="probe" aria-label="The rules in this game" data-testid="probe-summary">
      <button data-action="show-summary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{headlineOf(rules, plies.length)}</span>
        <span aria-hidden="true">›</span>
      </button>
      {isOpen && (
        <Dialog title="The rules in this game" onClose={() => setOpen(false)}>
          <ul tabIndex={0} aria-label="Rules">
            {rules.map(entryOf)}
          </ul>
          <CloseButton />
        </Dialog>
      )}
    </section>
  )
}
