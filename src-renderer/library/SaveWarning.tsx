import type { ReactNode } from 'react'
import { send, useCore } from '../bridge/core-store'
import { Notice } from '../ui/Notice'

export function SaveWarning(): ReactNode {
  const failure = useCore(({ view }) => view?.saveFailure)
  if (!failure) return null
  return (
    <Notice
      testId="save-warning"
      action="Try again"
      onAction={() => void send({ type: 'retry-save' })}
    >
      <strong>Your moves are not being saved:</strong> {failure}. You can play on, but closing the
      game now would lose them.
    </Notice>
  )
}
