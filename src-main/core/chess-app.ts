import type { Reply } from './bridge'
import { errorMessage } from './error-message'
import { parseIntent, type Intent } from './intents'
import { LiveGame } from './live-game'
import type { OpenGame } from './open-game'
import type { Platform } from './platform'
import { randomBelow } from './random'
import { answerRequest, type Answered } from './requests'
import type { Table } from './rooms/room'
import { requireAddress, RoomDesk } from './rooms/room-desk'
import { playInRoom, seenFrom } from './rooms/seat'
import { STANDARD_RULES, withStart } from './rules/chosen-rules'
import { RulesDesk } from './rules/rules-desk'
import { mintGameId } from './saves/game-id'
import { GameShelf } from './saves/game-shelf'
import type { RulesChoice } from './schemas'
import { SettingsStore } from './settings'
import type { AppView, Notice } from './view'

const MAX_NOTICES = 20

/** The authority. It takes one request at a time, and stores each change before anyone sees it. */
export class ChessApp {
  private readonly shelf: GameShelf
  private readonly rules: RulesDesk
  private readonly settings: SettingsStore
  private readonly rooms: RoomDesk
  private readonly listeners = new Set<(view: AppView) => void>()
  private queue: Promise<unknown> = Promise.resolve()
  private game: OpenGame
  private previousGameId: string | null = null
  private notices: readonly Notice[] = []
  private noticeCount = 0
  private revision = 0

  constructor(private readonly platform: Platform) {
    const tell = (text: string): void => {
      this.notices = [...this.notices, { id: ++this.noticeCount, text }].slice(-MAX_NOTICES)
    }
    this.shelf = new GameShelf(platform, tell)
    this.settings = new SettingsStore(platform, tell)
    this.rules = new RulesDesk(platform)
    const table: Table = {
      platform,
      tell,
      keep: (game) => this.keep(game),
      shelve: (game) => this.shelf.put(game.toSave(platform.now())),
      act: (task) => this.act(task),
    }
    this.rooms = new RoomDesk(table, () => this.settings.current.relay)
    this.game = LiveGame.start(mintGameId(platform), platform.now(), STANDARD_RULES)
    void this.reload()
  }

  currentView(): Promise<AppView> {
    return this.inTurn(() => this.view())
  }

  onView(listener: (view: AppView) => void): void {
    this.listeners.add(listener)
  }

  send(payload: unknown): Promise<Reply> {
    return this.inTurn(async () => {
      try {
        const intent = parseIntent(payload)
        await this.apply(intent)
        this.platform.log.info({ intent, game: this.game.id }, 'accepted')
      } catch (err) {
        this.platform.log.warn({ err }, 'refused')
        return { view: this.view(), refusal: errorMessage(err) }
      }
      return { view: await this.storeAndPublish(), refusal: null }
    })
  }

  ask(payload: unknown): Promise<Answered> {
    const { rules, shelf: games, platform } = this
    return this.inTurn(async () => {
      try {
        return { answer: await answerRequest(payload, { rules, games, platform }), refusal: null }
      } catch (err) {
        platform.log.warn({ err }, 'refused')
        return { refusal: errorMessage(err) }
      }
    })
  }

  /** Takes up whatever storage holds: at the start, and after another tab has written to it. */
  reload(): Promise<AppView> {
    return this.inTurn(async () => {
      await this.settings.load()
      // A tab that is in a room has the only true copy of its game.
      if (this.rooms.room) return this.view()
      const stored = await this.shelf.openCurrent()
      if (stored) this.game = stored
      else if (this.game instanceof LiveGame) this.keep(this.game)
      if (this.revision === 0 && stored instanceof LiveGame) await this.rooms.resume(stored)
      return this.storeAndPublish()
    })
  }

  /** Waits for the requests under way, and tries again any write that has failed. */
  flush(): Promise<AppView> {
    return this.inTurn(() => this.storeAndPublish())
  }

  /** For when the machine wakes, or the network comes back. */
  reconnect(): void {
    this.rooms.room?.reconnect()
  }

  /** For quitting: stores everything and lets go of the network. A room is taken up at the next start. */
  close(): Promise<void> {
    return this.inTurn(async () => {
      await this.storeAndPublish()
      await this.rooms.suspend()
    })
  }

  private async apply(intent: Intent): Promise<void> {
    if (playInRoom(this.rooms.room, intent)) return
    switch (intent.type) {
      case 'move':
        return this.change((game) => game.play(intent.uci))
      case 'undo':
        return this.change((game) => game.undo())
      case 'resign':
        return this.change((game) => game.resign(intent.colour))
      case 'agree-draw':
        return this.change((game) => game.agreeDraw())
      case 'new-game':
        return this.startNewGame(intent.rules)
      case 'open-game':
        return this.openGame(intent.id)
      case 'create-room':
        return this.createRoom(intent)
      case 'join-room':
        return this.rooms.join(intent.code, intent.address)
      case 'leave-room':
        return this.rooms.leave()
      case 'propose':
      case 'answer':
        throw new Error('You are not in a room.')
      case 'set-relay':
        return this.settings.update({
          relay: intent.address.trim() ? requireAddress(intent.address) : null,
        })
      case 'dismiss-notice':
        this.notices = this.notices.filter(({ id }) => id !== intent.id)
        return
      case 'retry-save':
        // Every accepted intent ends with a flush.
        return
      default:
        return intent satisfies never
    }
  }

  private change(edit: (game: LiveGame) => void): void {
    const game = this.playable()
    edit(game)
    // Outside a room the game goes its own way, and the room that it was in cannot be taken up again.
    game.room = undefined
    this.previousGameId = null
    this.keep(game)
  }

  private playable(): LiveGame {
    if (this.game instanceof LiveGame) return this.game
    throw new Error('This game is read-only. Start a new game to play.')
  }

  private async newGame(choice: RulesChoice | undefined): Promise<LiveGame> {
    const rules = choice
      ? await this.rules.rulesFor(choice)
      : withStart(this.game.rules, this.platform)
    // A blank game hands on its id, so that empty saves do not pile up.
    const replacesBlank = this.game instanceof LiveGame && this.game.isBlank
    return LiveGame.start(
      replacesBlank ? this.game.id : mintGameId(this.platform),
      this.platform.now(),
      rules,
    )
  }

  private async startNewGame(choice: RulesChoice | undefined): Promise<void> {
    const game = await this.newGame(choice)
    this.rooms.leave()
    if (game.id !== this.game.id) this.previousGameId = this.game.id
    this.keep(game)
  }

  private async createRoom(intent: Extract<Intent, { type: 'create-room' }>): Promise<void> {
    const game = intent.continue ? this.playable() : await this.newGame(intent.rules)
    const { colour = game.seat ?? 'white' } = intent
    const drawn = randomBelow(2, this.platform) === 0 ? 'white' : 'black'
    await this.rooms.host(game, colour === 'random' ? drawn : colour)
    this.previousGameId = null
  }

  private async openGame(id: string): Promise<void> {
    const stored = await this.shelf.open(id)
    if (!stored) throw new Error('That game is no longer among the saved games.')
    if (id === this.game.id && this.rooms.room) return
    this.rooms.leave()
    this.game = stored
    this.previousGameId = null
  }

  private keep(game: LiveGame): void {
    this.game = game
    this.shelf.put(game.toSave(this.platform.now()))
  }

  private async storeAndPublish(): Promise<AppView> {
    this.rooms.sweep()
    this.shelf.bookmark(this.game.id)
    await this.shelf.flush()
    this.rooms.release()
    this.revision++
    const view = this.view()
    for (const listener of this.listeners) listener(view)
    return view
  }

  private view(): AppView {
    const room = this.rooms.roomView()
    return {
      revision: this.revision,
      game: seenFrom(room, this.game.view()),
      room,
      lobby: this.rooms.lobbyView(),
      previousGameId: this.previousGameId,
      saveFailure: this.shelf.failure,
      notices: this.notices,
    }
  }

  /** For what the network sets off. Even a task that fails is followed by a save. */
  private act(task: () => void): void {
    void this.inTurn(() => {
      try {
        task()
      } catch (err) {
        this.platform.log.error({ err }, 'could not handle a network event')
      }
      return this.storeAndPublish()
    })
  }

  private inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(task)
    this.queue = done.catch((err: unknown) => this.platform.log.error({ err }, 'request failed'))
    return done
  }
}
