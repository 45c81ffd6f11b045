import type { ReactNode } from 'react'

interface NoticeProps {
  readonly testId: string
  readonly action: string
  readonly onAction: () => void
  readonly children: ReactNode
}

export function Notice({ testId, action, onAction, children }: NoticeProps): ReactNode {
  return (
    <div className="notice" role="alert" data-testid={testId}>
      {/* A long one scrolls. */}
      <p tabIndex={0}>{children}</p>
      <button className="button" onClick={onAction}>
        {action}
      </button>
    </div>
  )
}
