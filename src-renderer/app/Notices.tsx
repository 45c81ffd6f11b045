import type { ReactNode } from 'react'
import { useCore } from '../bridge/core-store'
import { hasBegun } from '../bridge/room-phase'
import type { Screen } from '../bridge/screen-store'
import { NoticeStack } from '../game/NoticeStack'
import { useRoomParts } from '../room/room-parts'

/** Above any screen but the game's, which has them in its panel, where they cannot resize the board. */
export function Notices({ screen }: { readonly screen: Screen }): ReactNode {
  const view = useCore((core) => core.view)
  const roomParts = useRoomParts()
  return (
    <div className="notices">
      {roomParts && screen !== 'game' && view?.room && hasBegun(view.room) && (
        <roomParts.RoomStrip view={view} room={view.room} />
      )}
      {(screen !== 'game' || !view) && <NoticeStack />}
    </div>
  )
}
