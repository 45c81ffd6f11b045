import type { ReactNode } from 'react'
import type { AppView } from '../../src-main/core/api/view'
import { hasBegun } from '../bridge/room-phase'
import { runCommand } from '../bridge/run-command'
import { MoveList } from '../history/MoveList'
import { MoveNotes } from '../history/MoveNotes'
import { lazyDrawing } from '../pieces/lazy-drawing'
import { useRoomParts } from '../room/room-parts'
import { NoticeStack } from './NoticeStack'
import { Welcome } from './Welcome'

const ProbeSummary = lazyDrawing(async () => (await import('../rulings/ProbeSummary')).ProbeSummary)

/** The one part of the panel whose contents come and go: the moves, and all that is said about them. */
export function ReadingArea({ view }: { readonly view: AppView }): ReactNode {
  const { game, room, previousGameId } = view
  const parts = useRoomParts()
  return (
    // The terms may need scrolling, and may hold nothing that takes the focus.
    <div className="reading" tabIndex={room?.isFresh ? 0 : undefined}>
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
      <MoveNotes game={game} hasClocks={view.clock !== null} />
      {game.outcome && game.rules.length > 0 && !game.readOnlyReason && (
        <ProbeSummary game={game} />
      )}
      <NoticeStack />
    </div>
  )
}
