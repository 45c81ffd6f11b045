import type { ReactNode } from 'react'
import type { Intent } from '../../src-main/core/api/intents'
import { send } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'

interface IntentButtonProps {
  readonly action: string
  readonly intent: Intent
  readonly isPrimary?: boolean
  readonly children: ReactNode
}

export function IntentButton({
  action,
  intent,
  isPrimary,
  children,
}: IntentButtonProps): ReactNode {
  return (
    <button
      className={isPrimary ? 'button primary fateful' : 'button fateful'}
      data-action={action}
      onClick={() => inInputOrder(() => send(intent))}
    >
      {children}
    </button>
  )
}
