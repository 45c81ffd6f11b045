import type { ReactNode } from 'react'
import type { AppView, GameView } from '../../src-main/core/api/view'
import { hasBegun } from '../bridge/room-phase'
import { runCommand } from '../bridge/run-command'
import { MoveList } from '../history/MoveList'
import { lazyDrawing } from '../pieces/lazy-drawing'
import { useRoomParts } from '../room/room-parts'
import { NoticeStack } from './NoticeStack'
import { Welcome } from './Welcome'

const ProbeSummary = lazyDrawing(async () => (await import('../rulings/ProbeSummary')).ProbeSummary)

interface ReadingAreaProps {
  readonly view: AppView
  /** The game as the board shows it. */
  readonly shown: GameView
}

/** The one part of the panel whose contents come and go: the moves, and all that is said about them. */
export function ReadingArea({ view, shown }: ReadingAreaProps): ReactNode {
  const { game, room, previousGameId } = view
  const parts = useRoomParts()
  const comment = shown.plies.length > 0 ? shown.plies.at(-1)?.comment : game.comment
  return (
    <div className="reading">
      {parts && room?.isFresh && (
        <parts.RoomTerms view={view} room={room}>
          {!game.players[room.colour] && <parts.NameField />}
          {!hasBegun(room) && (
            <button className="button" onClick={() => runCommand('show-lobby')}>
              Show the invitation
            </button>
          )}
        </parts.RoomTerms>
      )}
      {game.plies.length > 0 ? (
        <MoveList game={game} />
      ) : (
        !room?.isFresh && (
          <Welcome
            isStandard={!game.variant && game.rules.length === 0 && !game.isSetUp}
            previousGameId={room ? null : previousGameId}
          />
        )
      )}
      {comment && (
        <p className="move-comment" data-testid="move-comment">
          {comment}
        </p>
      )}
      {game.outcome && game.rules.length > 0 && !game.readOnlyReason && (
        <ProbeSummary game={game} />
      )}
      <NoticeStack />
    </div>
  )
}
