import { app } from 'electron'
import { sendCommand } from './commands'
import { answer } from './ipc'

const SCHEME = 'paratype'

let waiting: string | null = null

export const isInviteLink = (argument: string): boolean =>
  argument.toLowerCase().startsWith(`${SCHEME}:`)

/**
 * The page takes a link as if it had been pasted into the lobby, and the core checks it there.
 * Call before `ready`: macOS announces the link that started the app earlier than that.
 */
export function listenForInviteLinks(): void {
  waiting = process.argv.findLast(isInviteLink) ?? null
  app.on('second-instance', (_event, argv) => offer(argv.findLast(isInviteLink)))
  app.on('open-url', (event, link) => {
    event.preventDefault()
    offer(link)
  })
  answer('paratype:take-invite-link', () => {
    const link = waiting
    waiting = null
    return link
  })
}

/** The other systems' installers do this themselves. After `--`, no link can pass for a switch. */
export function claimInviteLinks(platform: NodeJS.Platform): void {
  if (app.isPackaged && platform === 'win32') {
    app.setAsDefaultProtocolClient(SCHEME, process.execPath, ['--'])
  }
}

function offer(link: string | undefined): void {
  if (link === undefined) return
  waiting = link
  sendCommand('accept-invite-link')
}
