import * as z from 'zod/mini'
import { gameIdSchema } from '../api/schemas'
import { FAREWELLS_FOLDER } from '../saves/keys'
import { seatRecordSchema, type SeatRecord } from '../saves/seat-record'
import type { AppForRooms } from './app-for-rooms'
import { Farewell, type Parting } from './farewell'
import type { Connection } from './wire/connection'

const noteSchema = z.object({
  id: gameIdSchema,
  history: z.string(),
  at: z.number(),
  record: seatRecordSchema,
})

const keyOf = (gameId: string): string => `${FAREWELLS_FOLDER}/${gameId}.json`

/**
 * The rooms that this player has left. A farewell that the opponent must hear is stored, so that it
 * goes on after a restart.
 */
export class Farewells {
  private readonly byKey = new Map<string, Farewell>()
  /** The history in each note that has been written. */
  private readonly noted = new Map<string, string>()

  constructor(
    private readonly app: AppForRooms,
    private readonly connect: (record: SeatRecord) => Connection,
  ) {}

  get connections(): Connection[] {
    return [...this.byKey.values()].flatMap(({ connection }) => connection ?? [])
  }

  add(parting: Parting, connection = this.connect(parting.record)): Farewell {
    const key = keyOf(parting.game.id)
    const farewell = new Farewell(this.app, parting, connection, this.connect)
    this.byKey.get(key)?.stop()
    this.byKey.set(key, farewell)
    return farewell
  }

  /** At the start, takes up those that are still worth dialling for. */
  async recallAll(keys: readonly string[]): Promise<void> {
    for (const key of keys) if (!this.byKey.has(key)) await this.read(key)
  }

  /** For a player who has the room's code or link again, however late. */
  recall(gameId: string, doors: Partial<SeatRecord>): Promise<void> {
    return this.read(keyOf(gameId), doors)
  }

  /** For a game that is in a room again. */
  drop(gameId: string): void {
    const farewell = this.byKey.get(keyOf(gameId))
    farewell?.stop()
    if (farewell) farewell.isHeard = true
  }

  async store(): Promise<void> {
    const { storage, log } = this.app.platform
    for (const [key, { parting, isHeard }] of this.byKey) {
      const { game, at, record, isOwed } = parting
      const { history } = game
      try {
        if (isHeard && this.noted.delete(key)) await storage.remove(key)
        if (isHeard || !isOwed || this.noted.get(key) === history) continue
        this.noted.set(key, history)
        await storage.write(key, JSON.stringify({ id: game.id, history, at, record }))
      } catch (err) {
        log.warn({ err, key }, 'could not store a farewell')
      }
    }
  }

  release(): void {
    for (const [key, farewell] of this.byKey) {
      farewell.release()
      if (farewell.isHeard || farewell.hasGivenUp) this.byKey.delete(key)
    }
  }

  stop(): void {
    for (const farewell of this.byKey.values()) farewell.stop()
    this.byKey.clear()
  }

  private async read(key: string, doors?: Partial<SeatRecord>): Promise<void> {
    const { app } = this
    const { storage, log, now } = app.platform
    try {
      const text = await storage.read(key)
      if (text === null) return
      const { id, history, at, record } = noteSchema.parse(JSON.parse(text))
      if (!doors && !Farewell.isDue({ at }, now())) return
      const game = await app.load(id)
      // It has been deleted, played on or hosted again.
      if (game?.history !== history || game.room) return await storage.remove(key)
      this.noted.set(key, history)
      this.add({ game, record: { ...record, ...doors }, lastWord: 'left', at, isOwed: true })
    } catch (err) {
      log.warn({ err, key }, 'could not take up a farewell')
    }
  }
}
