import type { Colour } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/view'
import { COLOUR_NAMES } from '../pieces/colours'
import { describeOutcome, scoreOf } from './outcome-text'

interface GameStatusProps {
  readonly game: GameView
  readonly seat: Colour | null
}

export function GameStatus({ game, seat }: GameStatusProps): ReactNode {
  const { outcome, readOnlyReason, turn, checkedSquares, plies } = game
  const lastPly = plies.at(-1)
  return (
    <div role="status">
      {lastPly && (
        <span className="visually-hidden">
          {COLOUR_NAMES[lastPly.colour]} played {lastPly.san}.
        </span>
      )}
      {outcome && (
        <div className="status game-over" data-testid="game-over">
          <p className="score">{scoreOf(outcome)}</p>
          <p className="status-headline">{describeOutcome(outcome, game.rules)}</p>
          {game.rules.length > 0 && <p className="outcome-detail">{game.outcomeDetails[0]}</p>}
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
        <div className="status">
          <p className="status-headline" data-testid="turn">
            {turn === seat ? 'Your move' : `${COLOUR_NAMES[turn]} to move`}
            {checkedSquares.length > 0 && ', in check'}
          </p>
        </div>
      )}
    </div>
  )
}
