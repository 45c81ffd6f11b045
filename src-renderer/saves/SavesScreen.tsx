import { useEffect, useState, type ReactNode } from 'react'
import type { Answered } from '../../src-main/core/requests'
import type { GameSummary } from '../../src-main/core/saves/game-summary'
import { scoreOf } from '../game/outcome-text'
import { leavingRoom } from '../room/leave-guard'
import { ask } from '../shell/core-store'
import { sendAndShowGame } from '../shell/screen-store'
import './saves.css'

export function SavesScreen({ currentId }: { readonly currentId: string }): ReactNode {
  const [listing, setListing] = useState<Answered<'saved-games'> | null>(null)
  useEffect(() => void ask({ type: 'saved-games' }).then(setListing), [])
  const games = listing?.answer?.filter(({ plyCount, outcome }) => plyCount > 0 || outcome)
  return (
    <main className="saves-screen">
      <h2>Saved games</h2>
      {listing?.refusal && <p className="callout problem">{listing.refusal}</p>}
      {games?.length === 0 && (
        <p className="status-detail">A game appears here with its first move.</p>
      )}
      {games?.map((game) => (
        <SavedGame key={game.id} game={game} isCurrent={game.id === currentId} />
      ))}
    </main>
  )
}

function SavedGame({
  game,
  isCurrent,
}: {
  readonly game: GameSummary
  readonly isCurrent: boolean
}): ReactNode {
  const { id, ruleNames, firstMoves, plyCount, outcome, updatedAt } = game
  const when = new Date(updatedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
  const open = (): Promise<void> => sendAndShowGame({ type: 'open-game', id })
  return (
    <button
      className="saved-game"
      data-testid="saved-game"
      aria-current={isCurrent}
      onClick={() => void (isCurrent ? open() : leavingRoom(open))}
    >
      <strong>{ruleNames.join(', ') || 'Standard chess'}</strong>
      <span>{outcome ? scoreOf(outcome) : isCurrent ? 'On the board' : 'Unfinished'}</span>
      <span className="status-detail">
        {firstMoves.join(' ')}
        {plyCount > firstMoves.length && ' …'}
      </span>
      <span className="status-detail">{when}</span>
    </button>
  )
}
