import type { ReactNode } from 'react'
import type { AppView, GameView } from '../../src-main/core/api/view'
import { cancelPremove } from '../board/board-store'
import { StandingMoveButtons } from '../board/StandingMoveButtons'
import { send } from '../bridge/core-store'
import { runCommand } from '../bridge/run-command'
import { useTravel } from '../history/travel-store'
import { Icon } from '../ui/Icon'
import { describeOutcome, scoreOf, verdictFor } from '../wording/outcome-text'
import { describeTurn } from '../wording/turn-text'

export function GameStatus({ view }: { readonly view: AppView }): ReactNode {
  const { game, room, clock, isElsewhere } = view
  const { outcome, readOnlyReason, checkedSquares } = game
  return (
    <>
      {outcome && (
        <div className="status game-over" data-testid="game-over">
          <p className="score">
            {game.seat && `${verdictFor(game.seat, outcome)} · `}
            {scoreOf(outcome)}
          </p>
          <div className="outcome-words" tabIndex={0}>
            <p className="status-headline">{describeOutcome(outcome, game)}</p>
            <p className="outcome-detail">{game.outcomeDetails.join(' ')}</p>
          </div>
        </div>
      )}
      {readOnlyReason && (
        <div className="status" data-testid="read-only">
          <p className="status-headline">This game is read-only</p>
          <p className="status-detail">
            It no longer replays as it was saved ({readOnlyReason.replace(/\.$/, '')}). Start a new
            game to play.
          </p>
        </div>
      )}
      {!outcome && !readOnlyReason && (
        <div className="status turn">
          <p className="status-headline" data-testid="turn">
            {describeTurn(view)}
            {checkedSquares.length > 0 && ', in check'}
          </p>
          <StandingMoveButtons game={game} />
          {!room && !isElsewhere && (clock?.running || clock?.paused) && (
            <button
              className={clock.paused ? 'button primary' : 'button'}
              aria-label={clock.paused ? 'Resume the clock' : 'Pause the clock'}
              title={clock.paused ? 'Resume the clock (P)' : 'Pause the clock (P)'}
              data-action="pause-clock"
              onClick={() => runCommand('pause-clock')}
            >
              <Icon path={clock.paused ? 'M9 6v12l9-6z' : 'M9 6v12m6-12v12'} />
            </button>
          )}
          {room?.premove && (
            <button
              className="button"
              data-action="cancel-premove"
              title={room.premove}
              onClick={() => void cancelPremove()}
            >
              Cancel premove
            </button>
          )}
        </div>
      )}
      {isElsewhere && !outcome && (
        <div className="elsewhere" data-testid="elsewhere">
          <p className="status-detail">
            This game {clock ? 'and its clock are' : 'is'} in another tab.
          </p>
          <button
            className="button"
            data-action="take-over"
            onClick={() => void send({ type: 'take-over' })}
          >
            Play here
          </button>
        </div>
      )}
      {!outcome && game.checkDetails.length > 0 && (
        <p className="status-detail check-detail" data-testid="check-explanation">
          {game.checkDetails.join(' ')}
        </p>
      )}
    </>
  )
}

/** The result stays in sight while the board shows an earlier position. */
export function PastResult({ game }: { readonly game: GameView }): ReactNode {
  const { outcome } = game
  const isInVariation = useTravel(({ past }) => Boolean(past?.forks.length))
  return (
    outcome &&
    !isInVariation && (
      <p className="past-result" data-testid="past-result">
        <strong>{scoreOf(outcome)}</strong> <span>{describeOutcome(outcome, game)}</span>
      </p>
    )
  )
}
