import { useRef, useState, type ReactNode } from 'react'
import type { GameView, RoomView } from '../../src-main/core/api/view'
import { copyText } from '../bridge/clipboard'
import { sideName } from '../pieces/colours'
import { differencesOf, rulesTitle } from '../wording/rules-title'
import { Pending } from './Pending'
import { QrCode } from './QrCode'

interface InvitationProps {
  readonly room: RoomView
  readonly game: GameView
  readonly isOnLan: boolean
}

/** The button that opened the room has gone. */
const takeFocus = (heading: HTMLElement | null): void => heading?.focus()

/** What a host reads out, sends or holds up while the guest is not there. */
export function Invitation({ room, game, isOnLan }: InvitationProps): ReactNode {
  const [chosen, setChosen] = useState(0)
  const [isForApp, setForApp] = useState(false)
  const { code, colour, invites } = room
  const link = invites[chosen]
  const sent = isForApp ? link?.replace(/(.*)\/\?/, 'paratype://join?at=$1&') : link
  return (
    <section className="lobby-card invitation">
      <h2 ref={room.status === 'waiting' ? takeFocus : null} tabIndex={-1}>
        {room.status === 'waiting' ? 'Give your friend this code' : 'This brings your friend back'}
      </h2>
      <p className="room-code" data-testid="room-code" translate="no">
        {code}
      </p>
      <p className="status-detail">
        {rulesTitle(differencesOf(game).map(({ name }) => name))}
        {game.isSetUp && ' · From a set-up position'}
        {` · You play ${sideName(game.description, colour)}`}
      </p>
      {link && sent && (
        <div className="invite">
          <QrCode text={link} />
          <div>
            <h3>Or send the link</h3>
            <p className="status-detail">
              It opens the game in a browser{isOnLan && ' on this network'}, with nothing to
              install. A phone can scan it.
            </p>
            <CopyableLink key={sent} link={sent} />
            <label className="status-detail lobby-check">
              <input
                type="checkbox"
                data-action="invite-to-app"
                checked={isForApp}
                onChange={({ target }) => setForApp(target.checked)}
              />
              My friend has the app: open that instead
            </label>
            {invites.length > 1 && (
              <button className="button" onClick={() => setChosen((chosen + 1) % invites.length)}>
                Try another address ({chosen + 1} of {invites.length})
              </button>
            )}
          </div>
        </div>
      )}
      {room.status === 'waiting' && <Pending arrival={null} />}
    </section>
  )
}

function CopyableLink({ link }: { readonly link: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null)
  const [isCopied, setCopied] = useState(false)

  function copy(): void {
    // Selected, the link can be copied by hand where the browser refuses.
    field.current?.select()
    void copyText(link).then(setCopied)
  }

  return (
    <div className="field-row">
      <input
        ref={field}
        className="field"
        aria-label="Invite link"
        data-testid="invite-link"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <button className="button" data-action="copy-invite" aria-live="polite" onClick={copy}>
        {isCopied ? 'Copied' : 'Copy'}
      </button>
    </div>
  )
}
