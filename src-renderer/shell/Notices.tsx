import type { ReactNode } from 'react'
import { ImportNews } from '../files/ImportNews'
import { dismissRefusal, send, useCore } from './core-store'
import { Notice } from './Notice'
import './notices.css'

/** Warnings sit above the screen and never on it, so the board stays playable. */
export function Notices(): ReactNode {
  const { view, refusal } = useCore()
  return (
    <div className="notices">
      {view?.saveFailure && (
        <Notice
          testId="save-warning"
          action="Try again"
          onAction={() => void send({ type: 'retry-save' })}
        >
          <strong>Your moves are not being saved:</strong> {view.saveFailure}. You can play on, but
          closing the game now would lose them.
        </Notice>
      )}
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
    </div>
  )
}
