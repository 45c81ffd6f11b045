import type { Preferences } from '../../src-main/core/api/schemas'
import { send, useCore } from './core-store'

/** `undefined` until the core has first answered. */
export const preferences = (): Preferences | undefined => useCore.getState().view?.preferences

export function prefer(changes: Partial<Preferences>): Promise<void> {
  return send({ type: 'set-preferences', changes })
}
