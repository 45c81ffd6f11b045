import { useCore } from '../bridge/core-store'
import { joinRoom, untilLobby } from './lobby-store'

/** A page that was opened from an invite link joins that room, at the server that it came from. */
export async function acceptPageInvite(): Promise<void> {
  const page = new URL(location.href)
  const code = page.searchParams.get('room')
  if (code === null) return
  await joinRoom(`${new URL('.', page).href}?room=${code}${page.hash}`, '', 'joining')
  await untilLobby(({ arrival }) => !arrival)
  // From here on a reload returns to whatever game is on the board.
  page.searchParams.delete('room')
  page.hash = ''
  history.replaceState(null, '', page)
}

/** Follows a `paratype:` link. It waits for the first view, which says if there is a game to leave. */
export async function acceptInviteLink(): Promise<void> {
  const link = useCore.getState().view && (await window.paratype.desktop?.takeInviteLink())
  if (link) await joinRoom(link, '')
}
