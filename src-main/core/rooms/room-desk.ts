import type { Colour } from '@paratype/chess'
import { inviteLink, parseAddress, parseInvite } from '@paratype/relay'
import { errorMessage } from '../error-message'
import type { LiveGame } from '../live-game'
import type { LanHost } from '../platform'
import type { LobbyView, RoomView } from '../view'
import { GuestRoom, newGuestRecord } from './guest-room'
import { HostRoom, newHostRecord } from './host-room'
import type { Room, Table } from './room'

/** Long enough for a goodbye to pass through the embedded relay before it stops. */
const LINGER_MS = 300

export function requireAddress(typed: string): string {
  const address = parseAddress(typed)
  if (address !== null) return address
  throw new Error(
    `"${typed}" is not an address. It should look like wss://chess.example.org or 192.168.1.20:7357.`,
  )
}

/** Whether a saved game was in a room that someone has joined. */
export const canResume = ({ room }: LiveGame): boolean => Boolean(room?.secret)

/** Opens, resumes and closes the one room that the app can be in. */
export class RoomDesk {
  room: Room | null = null
  private lan: LanHost | null = null
  private inviteSites: readonly string[] = []
  private error: string | null = null
  /** Rooms that have ended, and still have a goodbye to send. */
  private leaving: { readonly room: Room; readonly lan: LanHost | null }[] = []

  constructor(
    private readonly table: Table,
    private readonly savedRelay: () => string | null,
  ) {}

  private get relay(): string | null {
    const { presetRelay } = this.table.platform.network
    if (!presetRelay) return this.savedRelay()
    const address = parseAddress(presetRelay)
    if (address === null)
      throw new Error(`PARATYPE_RELAY_URL is "${presetRelay}", which is not an address.`)
    return address
  }

  async host(game: LiveGame, colour: Colour): Promise<void> {
    const { platform } = this.table
    const { hostOnLan, fallbackRelay } = platform.network
    const relay = this.relay ?? (hostOnLan ? undefined : fallbackRelay)
    this.leave()
    const { address, port } = await this.openRelay(relay)
    this.room = new HostRoom(
      this.table,
      game,
      colour,
      newHostRecord(platform, game, port ?? address),
      address,
    )
  }

  join(typed: string, typedAddress = ''): void {
    const invite = parseInvite(typed)
    if (invite === null) {
      throw new Error(
        'A room code is six letters and digits, with no 0, O, 1, I or L. Check it with the host, or paste their invite link.',
      )
    }
    if (this.room?.view().code === invite.code) return
    const relay = typedAddress.trim()
      ? requireAddress(typedAddress)
      : (invite.address ?? this.relay)
    this.leave()
    this.room = new GuestRoom(this.table, null, newGuestRecord(this.table, invite.code, relay))
  }

  /** Goes back to the room that a saved game was in, if there is one. */
  async resume(game: LiveGame): Promise<void> {
    const { room: record, seat } = game
    if (record === undefined || seat === undefined) return
    try {
      if (record.role === 'guest') this.room = new GuestRoom(this.table, game, record)
      else if (record.secret !== null) {
        const { address, port } = await this.openRelay(record.relay)
        this.room = new HostRoom(
          this.table,
          game,
          seat,
          { ...record, relay: port ?? address },
          address,
        )
      }
    } catch (error) {
      this.table.tell(`The room could not be opened again. ${errorMessage(error)}`)
    }
    if (this.room === null) game.room = undefined
  }

  leave(): void {
    this.room?.leave()
    this.sweep()
    this.clearError()
  }

  clearError(): void {
    this.error = null
  }

  /** For quitting. The room stays in the save, and the opponent waits. */
  async suspend(): Promise<void> {
    const { room, lan } = this
    this.room = this.lan = null
    room?.suspend()
    room?.release()
    await lan?.stop()
  }

  /** Takes note of a room that has ended by itself. */
  sweep(): void {
    const { room, lan } = this
    if (!room?.ended) return
    this.error = room.ended.lobbyError
    this.leaving.push({ room, lan })
    this.room = this.lan = null
  }

  /** Sends what the rooms have held back until it was stored. */
  release(): void {
    this.room?.release()
    for (const { room, lan } of this.leaving.splice(0)) {
      room.release()
      if (lan) this.table.platform.after(LINGER_MS, () => void lan.stop())
    }
  }

  roomView(): RoomView | null {
    const view = this.room?.view()
    if (view === undefined) return null
    const sites = view.role === 'host' ? this.inviteSites : []
    return { ...view, invites: sites.map((site) => inviteLink(site, view.code)) }
  }

  lobbyView(): LobbyView {
    const { presetRelay, hostOnLan } = this.table.platform.network
    return {
      error: this.error,
      relay: presetRelay || this.savedRelay(),
      relayIsFixed: Boolean(presetRelay),
      canHostOnLan: hostOnLan !== null,
    }
  }

  /** Takes an address as it is. Otherwise starts the embedded relay, on that port if it is free. */
  private async openRelay(
    wanted: string | number | undefined,
  ): Promise<{ address: string; port?: number }> {
    if (typeof wanted === 'string') {
      this.inviteSites = [wanted]
      return { address: wanted }
    }
    const { hostOnLan } = this.table.platform.network
    if (hostOnLan === null) throw new Error('Hosting from a browser needs a relay.')
    this.lan = await hostOnLan(wanted)
    this.inviteSites = this.lan.pageUrls
    return this.lan
  }
}
