import type { ReactNode } from 'react'
import type { LobbyView } from '../../src-main/core/api/view'
import { Pending } from './Pending'

/** A guest who has followed a link has nothing to choose, and needs the lobby only if joining fails. */
export function JoiningScreen({ arrival }: Pick<LobbyView, 'arrival'>): ReactNode {
  return <main className="joining-screen">{arrival && <Pending arrival={arrival} />}</main>
}
