import type { ReactNode } from 'react'
import type { AppView } from '../../src-main/core/api/view'
import { Board } from '../board/Board'
import { useBoard } from '../board/board-store'
import { sizeStyle } from '../board/geometry'
import { usePointing } from '../guide/use-pointing'
import { hasNotes } from '../history/MoveNotes'
import { useShownGame } from '../history/travel-store'
import { opposite } from '../pieces/colours'
import { MoveExplanation } from '../rulings/MoveExplanation'
import './game.css'
import { Panel } from './Panel'
import { PlayerBar } from './PlayerBar'

interface GameScreenProps {
  readonly view: AppView
  /** Another screen has been asked for and is loading. A click that is meant for it must not land here. */
  readonly isLeaving: boolean
}

export function GameScreen({ view, isLeaving }: GameScreenProps): ReactNode {
  const { game, room } = view
  const seat = room?.colour ?? null
  const bottom = useBoard((board) => board.bottom)
  const shown = useShownGame(game)
  const pointing = usePointing(game.copyOf ?? game.id)
  const isPast = shown !== game
  return (
    <main className="screen" inert={isLeaving}>
      <div
        className="game"
        data-past={isPast || undefined}
        data-has-comments={hasNotes(game) || undefined}
        style={sizeStyle(game.description)}
        {...pointing}
      >
        <Board
          key={game.copyOf ?? game.id}
          game={shown}
          premove={isPast ? null : (room?.premove ?? null)}
        />
        <MoveExplanation ply={isPast ? null : game.plies.length} />
        <PlayerBar game={shown} colour={bottom} seat={seat} side="bottom" />
        <PlayerBar game={shown} colour={opposite(bottom)} seat={seat} side="top" />
        <Panel view={view} shown={shown} />
      </div>
    </main>
  )
}
