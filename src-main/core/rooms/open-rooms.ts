// Everything that needs keys or a connection. It is loaded when a room is first wanted.
import type { Colour } from '@paratype/chess'
import { inviteLink, mintRoomCode, type Invite } from '@paratype/relay'
import type { RoomView } from '../api/view'
import type { LiveGame } from '../game/live-game'
import { mintGameId } from '../saves/game-id'
import type { GameDigest } from '../saves/game-summary'
import type { SeatRecord } from '../saves/seat-record'
import { APART, apartMs } from './absence'
import { Joining, Opening, type Arrival, type Threshold } from './arrivals'
import { doorsOf } from './doors'
import { Farewells } from './farewells'
import { LanRelay } from './lan-relay'
import { Offers } from './offers'
import { Room } from './room'
import { viewRoom } from './room-view'
import type { Table } from './table'
import { Line } from './wire/line'
import { MAX_COPY_LENGTH } from './wire/messages'
import { fingerprintOf, mintKey, publicKeyOf } from './wire/seal'

type Doors = Pick<SeatRecord, 'hostAt' | 'joinAt' | 'isNearby'>

/** The room on the board, the one that the player is on the way into, and those they have just left. */
export class OpenRooms {
  room: Room | null = null
  arrival: Arrival | null = null
  /** Why the last arrival failed. */
  error: string | null = null
  readonly farewells: Farewells
  private readonly lan: LanRelay

  constructor(private readonly table: Table) {
    this.lan = new LanRelay(table.platform)
    this.farewells = new Farewells(table, (record) => this.connect(record))
  }

  /** With no `relay`, on the LAN. */
  async host(game: LiveGame, colour: Colour, relay: string | null): Promise<void> {
    const { table } = this
    if (JSON.stringify([game.setup, game.timedMoves]).length > MAX_COPY_LENGTH * 0.99)
      throw new Error('These rule packs are too large to send to a guest.')
    const hostAt = relay ?? (await this.lan.open()).port
    const record = this.newRecord(mintRoomCode(table.platform.randomBytes), { hostAt })
    record.isHostedAgain = game.seat !== undefined
    const line = this.connect(record)
    this.arrive(new Opening(table, line, game, colour, this.thresholdFor(line)))
  }

  /** A guest whose host is away takes over, under the same code. */
  async hostHere(room: Room, relay: string | null): Promise<void> {
    const { record } = room.line
    if (room.status === 'playing') throw new Error('You are both in the room already.')
    record.hostAt = relay ?? (await this.lan.open()).port
    record.invitedAtPly = null
    this.table.keep(room.game)
    room.line.redial()
  }

  /** With no `address`, on the LAN. */
  async join({ code, fingerprint }: Invite, address: string | null): Promise<void> {
    const doors = { joinAt: address, isNearby: address === null }
    const saved = (await this.table.sharedGames()).filter(({ room }) => room?.code === code)
    const known = saved.find(({ room }) => room?.state !== 'closed') ?? saved[0]
    if (known) return this.comeBack(known, doors, fingerprint)
    // Joining can take any time, in which a game that has been left for it must not go on.
    if (this.room && this.room.status !== 'deserted') await this.table.clear()
    const line = this.connect(this.newRecord(code, doors), fingerprint)
    this.arrive(new Joining(this.table, line, fingerprint !== undefined, this.thresholdFor(line)))
  }

  /** Goes back to the room that a saved game is in. */
  resume(game: LiveGame, record: SeatRecord): void {
    const now = this.table.platform.now()
    if (record.theirKey !== null) {
      // The app has stopped without a word, at some time since its last save.
      const savedAt = Date.parse(game.savedAt)
      record.apartSince ??= now.getTime() - savedAt >= APART.long ? savedAt : now.getTime()
    }
    if (new Offers(record).areSettled && apartMs(record, now) >= APART.long) game.room = undefined
    else this.seat(game, this.connect(record), true)
    this.table.keep(game)
  }

  cancelArrival(): void {
    if (this.arrival) this.arrival.line.listener = () => undefined
    this.arrival?.line.close(true)
    this.arrival = this.error = null
  }

  /** Sends what has been held back until it was stored. */
  release(): void {
    this.room?.release()
    this.farewells.release()
    this.lan.setNeeded(this.lines.some(({ record }) => typeof record.hostAt === 'number'))
  }

  redial(): void {
    for (const line of this.lines) line.redial()
  }

  async close(): Promise<void> {
    this.cancelArrival()
    this.room?.suspend()
    this.farewells.stop()
    await this.lan.stop()
  }

  roomView(): RoomView | null {
    if (this.room === null) return null
    const { record, fingerprint } = this.room.line
    const sites =
      typeof record.hostAt === 'number' ? this.lan.pageUrls : [record.hostAt ?? []].flat()
    const invites = sites.map((site) => inviteLink(site, record.code, fingerprint))
    return viewRoom(this.room, invites)
  }

  private get lines(): Line[] {
    return [this.room?.line ?? [], this.arrival?.line ?? [], this.farewells.lines].flat()
  }

  /** The code is that of a game which this player has already. */
  private async comeBack(
    { id, room }: GameDigest,
    given: Omit<Doors, 'hostAt'>,
    fingerprint: string | undefined,
  ): Promise<void> {
    const { table } = this
    const game = await table.open(id, room?.state === 'open')
    const record = game.room
    if (record?.theirKey === null)
      throw new Error('This is your own invitation. Send it to your friend, who joins with it.')
    this.cancelArrival()
    // The other player may be hosting somewhere new. A code alone adds to what is known.
    const doors = given.joinAt === null ? { isNearby: true } : given
    if (record === undefined) {
      await this.farewells.recall(id, doors)
      return table.tell(`Room ${room?.code} has closed. This is the game that was played in it.`)
    }
    if (fingerprint === fingerprintOf(publicKeyOf(record.privateKey)))
      return table.mention('This is your own link, and you are back in your game.')
    if (this.room?.status === 'playing') return
    Object.assign(record, doors)
    table.keep(game)
    this.room?.line.redial()
  }

  private arrive(arrival: Arrival): void {
    this.cancelArrival()
    this.arrival = arrival
  }

  private thresholdFor(line: Line): Threshold {
    return {
      enter: async (place) => {
        this.arrival = null
        const game = await place()
        // The game may have been hosted again while its old room was still open here.
        this.room?.suspend()
        this.seat(game, line, false)
        this.table.keep(game)
      },
      giveUp: (cause) => {
        line.listener = () => undefined
        line.close(true)
        this.arrival = null
        this.error = cause
      },
    }
  }

  private seat(game: LiveGame, line: Line, hasRestarted: boolean): void {
    this.farewells.drop(game.id)
    this.room = new Room(this.table, line, game, hasRestarted, (parting, isHeard = false) => {
      this.room = null
      if (parting) this.farewells.add(parting, line).isHeard = isHeard
    })
  }

  private connect(record: SeatRecord, fingerprint?: string): Line {
    const { table, lan } = this
    return new Line(table, record, () => doorsOf(record, table.platform.network, lan), fingerprint)
  }

  private newRecord(code: string, doors: Partial<Doors>): SeatRecord {
    const { platform } = this.table
    return {
      ...{ code, token: mintKey(platform), privateKey: mintKey(platform, 32), theirKey: null },
      ...{ hostAt: null, joinAt: null, isNearby: false, ...doors },
      ...{ idStem: mintGameId(platform), round: 0, score: { own: 0, theirs: 0 } },
      ...{ takebacks: 0, clockFrom: 0, isHostedAgain: false, invitedAtPly: null, theirName: null },
      ...{ offerCount: 0, offer: null, theirOffer: null, answer: null },
      ...{ apartSince: null, isPutAway: false, theyHaveResult: false, theyHaveLeft: false },
    }
  }
}
