import { DEFAULT_PORT } from './envelope'
import { parseRoomCode } from './room-code'

const ADDRESS =
  /^(?:(wss?|https?):\/\/)?(\[[\da-f:.]+\]|[\p{L}\d._-]+)(?::(\d{1,5}))?(\/[\w./~%-]*)?(?:[?#].*)?$/iu

/** A relay's `ws` or `wss` address, from that, its web address, or a bare host. `null` if it is none. */
export function parseAddress(typed: string): string | null {
  const [, scheme, host, port, path = ''] = ADDRESS.exec(typed.trim()) ?? []
  if (host === undefined || Number(port) > 65535) return null
  const secure = /^(wss|https)$/i.test(scheme ?? '')
  const shownPort = port ?? (scheme === undefined ? String(DEFAULT_PORT) : '')
  return `${secure ? 'wss' : 'ws'}://${host}${shownPort && `:${shownPort}`}${path.replace(/\/+$/, '')}`
}

/** The code is in the address so that a load balancer can send both players to one relay. */
export const roomAddress = (address: string, code: string): string => `${address}/?room=${code}`

/**
 * The relay's own copy of the game, which joins the room as it opens. A browser does not send the
 * fragment to the server.
 */
export const inviteLink = (address: string, code: string, fingerprint: string): string =>
  `${roomAddress(address.replace(/^ws/, 'http'), code)}#key=${fingerprint}`

export interface Invite {
  readonly code: string
  readonly address: string | null
  /** Of the host's key. Only a link has one. */
  readonly fingerprint?: string | undefined
}

/** A code, or an invite link with any words around it. */
export function parseInvite(typed: string): Invite | null {
  const [, site, linked] = /(\S*?)\/?\?(?:\S*&)?room=([\da-z]+)/i.exec(typed) ?? []
  const code = parseRoomCode(linked ?? typed)
  if (code === null) return null
  const invite = /paratype:/i.test(site ?? '')
    ? parseAppInvite(typed, code)
    : { code, address: site ? parseAddress(site.replace(/^[^\da-z[]+(?!\/)/i, '')) : null }
  const fingerprint = /(?:#|%23)key=([\da-z]*)/i.exec(typed)?.[1]?.toLowerCase()
  return invite && { ...invite, fingerprint }
}

/** `paratype://join?at=ADDRESS&room=CODE` opens the desktop app. The address is optional. */
function parseAppInvite(link: string, code: string): Invite | null {
  const [, at] = /[?&]at=([^&#\s]*)/.exec(link) ?? []
  if (at === undefined) return { code, address: null }
  // Unlike decodeURIComponent, this cannot throw.
  const address = parseAddress(
    at.replace(/%([\da-f]{2})/gi, (_escape, hex) => String.fromCharCode(parseInt(hex, 16))),
  )
  return address === null ? null : { code, address }
}
