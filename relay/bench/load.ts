import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { makeFrame } from '../src/envelope'
import { mintRoomCode } from '../src/room-code'

const OPENING_AT_ONCE = 20
const DRAIN_MS = 5000

export const FRAMES = readFileSync(new URL('frames.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')

interface Player {
  readonly socket: WebSocket
  /** When each frame that is on its way to this player was due to be sent. */
  readonly awaited: number[]
}

/** Many rooms on one server, each replaying the recorded game from a different place. */
export class Load {
  private readonly rooms: { host: Player; guest: Player }[] = []
  private readonly codes = new Set<string>()
  private players = 0
  private sent = 0
  private latenciesMs: number[] = []

  /** `takesSeats` is false for a server that pairs by address alone. */
  constructor(
    private readonly port: number,
    private readonly takesSeats: boolean,
  ) {}

  async growTo(rooms: number): Promise<void> {
    const openMore = async (): Promise<void> => {
      while (this.codes.size < rooms) {
        const code = mintRoomCode(randomBytes)
        if (this.codes.has(code)) continue
        this.codes.add(code)
        const host = await this.connect(code, 'room.create')
        this.rooms.push({ host, guest: await this.connect(code, 'room.join') })
      }
    }
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, openMore))
  }

  /** Each frame's latency, counted from when it was due, so that a late sender hides nothing. */
  async play(perSecond: number, seconds: number): Promise<number[]> {
    const total = perSecond * seconds
    const start = performance.now()
    this.latenciesMs = []
    for (let index = 0; index < total; index++) {
      const due = start + (index * 1000) / perSecond
      while (performance.now() < due) await delay(1)
      this.sendNext(due)
    }
    const deadline = performance.now() + DRAIN_MS
    while (this.latenciesMs.length < total && performance.now() < deadline) await delay(1)
    if (this.latenciesMs.length !== total)
      throw new Error(`${this.latenciesMs.length} of ${total} frames arrived.`)
    return this.latenciesMs
  }

  close(): void {
    for (const { host, guest } of this.rooms)
      for (const { socket } of [host, guest]) socket.terminate()
  }

  private sendNext(due: number): void {
    const turn = this.sent++
    const place = turn % this.rooms.length
    const frame = (place + Math.floor(turn / this.rooms.length)) % FRAMES.length
    const { host, guest } = this.rooms[place]!
    const [from, to] = frame % 2 ? [guest, host] : [host, guest]
    to.awaited.push(due)
    from.socket.send(FRAMES[frame]!)
  }

  private async connect(code: string, type: string): Promise<Player> {
    // An address each, as behind a proxy, so that the relay keeps an account for every player.
    const number = this.players++
    const headers = {
      'x-forwarded-for': `10.${number >> 16}.${(number >> 8) & 255}.${number & 255}`,
    }
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}/?room=${code}`, { headers })
    const signal = AbortSignal.timeout(30_000)
    await once(socket, 'open', { signal })
    if (this.takesSeats) {
      const request = { type, code, token: randomBytes(16).toString('hex') }
      socket.send(makeFrame(request, 0, Date.now()))
      const [answer] = await once(socket, 'message', { signal })
      if (!answer.includes(code)) throw new Error(`No seat in ${code}: ${answer}`)
    }
    const awaited: number[] = []
    socket.on('message', (frame: Buffer) => {
      if (frame.includes('"type":"room.sealed"'))
        this.latenciesMs.push(performance.now() - awaited.shift()!)
    })
    return { socket, awaited }
  }
}
