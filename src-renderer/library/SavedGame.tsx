import type { ReactNode } from 'react'
import type { GameSummary } from '../../src-main/core/api/library-view'
import { MiniBoard } from '../board/MiniBoard'
import { sendAndShowGame } from '../bridge/screen-store'
import { leavingRoom } from '../room/leave-guard'
import { scoreOf } from '../wording/outcome-text'
import { sideName } from '../pieces/colours'
import { rulesTitle } from '../wording/rules-title'
import { stepsText } from '../wording/turn-text'
import { startLabelling } from './label-store'

interface SavedGameProps {
  readonly game: GameSummary
  readonly isCurrent: boolean
  readonly onDelete: () => void
}

/** What tells a game from the others, the most telling first. */
function linesOf({ name, players, ruleNames, equipment }: GameSummary): string[] {
  const { white, black } = players
  const pairing =
    (white ?? black) &&
    `${white ?? sideName(equipment, 'white')} – ${black ?? sideName(equipment, 'black')}`
  return [name, pairing, rulesTitle(ruleNames)].flatMap((line) => line || [])
}

export const titleOf = (game: GameSummary): string => linesOf(game)[0] ?? ''

/** The core searches dates as this locale writes them. */
export const dateLocale = (): string => new Intl.DateTimeFormat().resolvedOptions().locale

export const dateText = (time: string | number): string =>
  new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })

/** `children` is its last line. */
export function GameCard({
  game,
  children,
}: {
  readonly game: GameSummary
  readonly children: ReactNode
}): ReactNode {
  const { firstMoves, plyCount } = game
  const [title, ...details] = linesOf(game)
  return (
    <>
      <MiniBoard
        label="The last position"
        equipment={game.equipment}
        pieces={game.pieces}
        neutrals={game.neutrals}
        markers={[]}
      />
      <span className="saved-lines">
        <strong>
          {title}
          {game.isCopy && ' (copy)'}
        </strong>
        {details.length > 0 && <span>{details.join(' · ')}</span>}
        <span className="status-detail">
          {stepsText(firstMoves) || 'No moves'}
          {plyCount > firstMoves.length && ' …'}
        </span>
        <span className="status-detail">{children}</span>
      </span>
    </>
  )
}

export function SavedGame({ game, isCurrent, onDelete }: SavedGameProps): ReactNode {
  const { id, outcome, updatedAt } = game
  const title = titleOf(game)
  const unfinished =
    game.room?.state === 'open' ? `Adjourned in room ${game.room.code}` : 'Unfinished'
  const open = (): Promise<void> => sendAndShowGame({ type: 'open-game', id })
  return (
    <li>
      <button
        className="saved-game"
        data-testid="saved-game"
        data-game={id}
        aria-current={isCurrent}
        onClick={() => void (isCurrent ? open() : leavingRoom(open))}
      >
        <GameCard game={game}>
          <b>{outcome ? scoreOf(outcome) : isCurrent ? 'On the board' : unfinished}</b> ·{' '}
          {dateText(updatedAt)}
        </GameCard>
      </button>
      <div className="saved-actions">
        <button
          data-action="rename-game"
          aria-label={`Rename ${title}`}
          onClick={() => startLabelling(game)}
        >
          Rename
        </button>
        <button data-action="delete-game" aria-label={`Delete ${title}`} onClick={onDelete}>
          Delete
        </button>
      </div>
    </li>
  )
}
