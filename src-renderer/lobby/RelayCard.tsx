import { useState, type ReactNode } from 'react'
import type { LobbyView } from '../../src-main/core/api/view'
import { inInputOrder } from '../bridge/input-queue'
import { VERBATIM } from '../ui/verbatim-input'
import { sendFromLobby, useLobby } from './lobby-store'

function describeRoute({ relay, relayIsFixed, canHostOnLan }: LobbyView): string {
  if (relayIsFixed) return 'Rooms go through this relay, which PARATYPE_RELAY_URL has set.'
  if (relay) return 'Rooms go through this relay. Your friend sets the same one, or uses your link.'
  return canHostOnLan
    ? 'Rooms stay on your local network. To play over the internet, both of you set the same relay.'
    : 'Rooms go through the server that this page came from. If that is no relay, set one here.'
}

export function RelayCard({ lobby }: { readonly lobby: LobbyView }): ReactNode {
  const [draft, setDraft] = useState<string | null>(null)
  const address = draft ?? lobby.relay ?? ''

  async function save(): Promise<void> {
    await sendFromLobby({ type: 'set-relay', address })
    if (useLobby.getState().refusal === null) setDraft(null)
  }

  return (
    <form
      className="lobby-card relay-card"
      onSubmit={(event) => {
        event.preventDefault()
        if (draft !== null) inInputOrder(save)
      }}
    >
      <div>
        <h3>Relay</h3>
        <p className="status-detail">{describeRoute(lobby)}</p>
      </div>
      <div className="field-row">
        <input
          {...VERBATIM}
          className="field"
          aria-label="Relay address"
          data-testid="relay-input"
          inputMode="url"
          autoCapitalize="none"
          placeholder="wss://chess.example.org"
          readOnly={lobby.relayIsFixed}
          value={address}
          onChange={({ target }) => setDraft(target.value)}
        />
        {!lobby.relayIsFixed && (
          <button className="button" data-action="save-relay" aria-disabled={draft === null}>
            Save
          </button>
        )}
      </div>
    </form>
  )
}
