import type { ReactNode } from 'react'
import type { LobbyView } from '../../src-main/core/api/view'
import { inInputOrder } from '../bridge/input-queue'
import { VERBATIM } from '../ui/verbatim-input'
import { joinRoom, useLobby } from './lobby-store'
import { Pending } from './Pending'

export function JoinCard({ arrival }: Pick<LobbyView, 'arrival'>): ReactNode {
  const { code, address } = useLobby()
  return (
    <form
      className="lobby-card"
      onSubmit={(event) => {
        event.preventDefault()
        inInputOrder(() => joinRoom(code, address))
      }}
    >
      <h2>Join a game</h2>
      <label className="lobby-field">
        Room code or invite link
        <input
          {...VERBATIM}
          // Six characters fit large, and a link does not.
          className={code.length > 11 ? 'field code-input' : 'field code-input large'}
          data-testid="room-code-input"
          autoCapitalize="characters"
          value={code}
          onChange={({ target }) => useLobby.setState({ code: target.value })}
        />
      </label>
      <label className="lobby-field">
        Host’s address (optional)
        <input
          {...VERBATIM}
          className="field"
          data-testid="host-address-input"
          inputMode="url"
          autoCapitalize="none"
          placeholder="192.168.1.20"
          value={address}
          onChange={({ target }) => useLobby.setState({ address: target.value })}
        />
      </label>
      <button className="button primary" data-action="join-room">
        Join
      </button>
      {arrival?.role === 'guest' && <Pending arrival={arrival} />}
    </form>
  )
}
