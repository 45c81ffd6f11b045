import type { ReactNode } from 'react'
import { dismissRefusal, send, useCore } from '../bridge/core-store'
import { useScreen } from '../bridge/screen-store'
import { ExportCaveat } from '../files/ExportCaveat'
import { ImportNews } from '../files/ImportNews'
import { SaveWarning } from '../library/SaveWarning'
import { Pending } from '../lobby/Pending'
import { Notice } from '../ui/Notice'
import './notices.css'

/** Only the first notice shows, with a count of the rest. Nothing hides the warning that saving fails. */
export function NoticeStack(): ReactNode {
  const { view, refusal } = useCore()
  const { screen } = useScreen()
  const arrival = screen !== 'lobby' && screen !== 'joining' && view?.lobby.arrival
  return (
    <div className="notice-area">
      <SaveWarning />
      <div className="notice-stack">
        {refusal && (
          <Notice testId="refusal" action="Dismiss" onAction={dismissRefusal}>
            {refusal}
          </Notice>
        )}
        <ImportNews />
        <ExportCaveat />
        {view?.notices
          .filter(({ isOfBoard }) => !isOfBoard || screen === 'game')
          .reverse()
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
        {arrival && <Pending arrival={arrival} />}
      </div>
    </div>
  )
}
