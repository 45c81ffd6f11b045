import type { ReactNode } from 'react'
import { dismissRefusal, send, useCore } from '../bridge/core-store'
import { hasBegun } from '../bridge/room-phase'
import type { Screen } from '../bridge/screen-store'
import { ExportCaveat } from '../files/ExportCaveat'
import { ImportNews } from '../files/ImportNews'
import { SaveWarning } from '../library/SaveWarning'
import { Pending } from '../lobby/Pending'
import { RoomStrip } from '../room/RoomStrip'
import { Notice } from '../ui/Notice'
import './notices.css'

/** Warnings never cover the board. The game screen has its own place for the save warning. */
export function Notices({ screen }: { readonly screen: Screen }): ReactNode {
  const { view, refusal } = useCore()
  return (
    <div className="notices">
      {screen !== 'game' && view?.room && hasBegun(view.room) && (
        <RoomStrip view={view} room={view.room} />
      )}
      {screen !== 'lobby' && screen !== 'joining' && view?.lobby.arrival && (
        <Pending arrival={view.lobby.arrival} />
      )}
      {screen !== 'game' && <SaveWarning />}
      {view?.notices
        .filter(({ isPassing }) => !isPassing)
        .map(({ id, text }) => (
          <Notice
            key={id}
            testId="notice"
            action="Dismiss"
            onAction={() => void send({ type: 'dismiss-notice', id })}
          >
            {text}
          </Notice>
        ))}
      {refusal && (
        <Notice testId="refusal" action="Dismiss" onAction={dismissRefusal}>
          {refusal}
        </Notice>
      )}
      <ImportNews />
      <ExportCaveat />
    </div>
  )
}
