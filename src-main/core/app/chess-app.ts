import type { Reply } from '../api/bridge'
import { parseIntent, type Intent } from '../api/intents'
import { parseRequest, type Answered, type Answers } from '../api/requests'
import type { RulesChoice } from '../api/schemas'
import type { AppView, ClockView } from '../api/view'
import { LiveGame } from '../game/live-game'
import { reopenGame, viewOpenGame } from '../game/open-game'
import { Timekeeper } from '../game/timekeeper'
import { errorMessage } from '../platform/error-message'
import { loadPart } from '../platform/load-part'
import type { Errand, Platform } from '../platform/platform'
import type { AppForRooms } from '../rooms/app-for-rooms'
import { seenFrom } from '../rooms/intents-in-room'
import { NetworkPlay } from '../rooms/network-play'
import type { ReadyRules } from '../rules/chosen-rules'
import { loadRules } from '../rules/load-rules'
import type { ClosingClock } from '../saves/closing-clock'
import { GameIndex } from '../saves/game-index'
import { GameStore } from '../saves/game-store'
import { Trash } from '../saves/trash'
import { SettingsStore } from '../settings/settings-store'
import { applyIntent } from './apply-intent'
import { answerBoardRequest, isBoardRequest } from './board-requests'
import { CurrentGame } from './current-game'
import type { LaterRequests } from './later-requests'
import { Notices } from './notices'
import { TabOwnership } from './tab-ownership'

type Answer = Answers[keyof Answers]

/**
 * The core's front door. It takes one intent or request at a time, and stores each change before
 * anyone sees it.
 */
export class ChessApp {
  private readonly platform: Platform
  private readonly store: GameStore
  private readonly trash: Trash
  private readonly index: GameIndex
  private readonly settings: SettingsStore
  private readonly rooms: NetworkPlay
  private readonly current: CurrentGame
  private readonly ownership: TabOwnership
  private readonly timekeeper: Timekeeper
  private readonly notices = new Notices()
  private readonly listeners = new Set<(view: AppView) => void>()
  private later: LaterRequests | null = null
  private queue: Promise<unknown> = Promise.resolve()
  private revision = 0

  constructor(given: Platform) {
    const tell = (text: string): void => this.notices.post(text)
    const trash = (this.trash = new Trash(given, tell))
    const platform = (this.platform = { ...given, storage: trash.sharingRoom() })
    this.store = new GameStore(platform, trash, tell)
    this.index = new GameIndex(platform, this.store)
    this.settings = new SettingsStore(platform, tell)
    this.rooms = new NetworkPlay(this.appForRooms(), () => this.settings.current.relay)
    const { store, rooms, settings, notices } = this
    const rulesFor = async (choice: RulesChoice): Promise<ReadyRules> =>
      (await this.loadLater()).rules.rulesFor(choice)
    this.current = new CurrentGame(platform, store, rulesFor, rooms, settings, notices)
    this.ownership = new TabOwnership(platform, this.current, this.store, this.rooms, (text) =>
      notices.post(text, 'room'),
    )
    this.timekeeper = new Timekeeper(platform, {
      running: () => this.runningGame(),
      flag: (by) => this.current.change((game) => game.end({ type: 'time', by })),
      checkpoint: () => void this.flush(),
    })
    void this.inTurn(() => this.start())
  }

  currentView(): Promise<AppView> {
    return this.inTurn(() => this.view())
  }

  onView(listener: (view: AppView) => void): void {
    this.listeners.add(listener)
  }

  send(payload: unknown): Promise<Reply> {
    return this.inTurn(async () => {
      let refusal: string | null = null
      const before = this.current.game
      await this.ownership.catchUp()
      this.timekeeper.setAsleep(false)
      const timeRanOut = this.stopClocks()
      try {
        const intent = parseIntent(payload)
        if (!(await this.ownership.prepare(intent))) await this.apply(intent)
        this.platform.log.info({ intent, game: this.current.game.id }, 'accepted')
      } catch (err) {
        refusal = this.refuse(err).refusal
      }
      if (refusal === null || timeRanOut || this.current.game !== before)
        return { view: await this.storeAndPublish(), refusal }
      this.rooms.release()
      this.timekeeper.start()
      return { view: this.view(), refusal }
    })
  }

  async ask(payload: unknown): Promise<Answered> {
    try {
      const request = parseRequest(payload)
      if (isBoardRequest(request))
        return this.answerInTurn(() => answerBoardRequest(request, this.current.playable()))
      if (request.type === 'piece-guide') {
        const { guideTo } = await loadPart('The piece guide', import('../rulings/piece-guide'))
        return this.answerInTurn(() => guideTo(this.current.playable(), request))
      }
      // Outside the queue, so that no move waits for a slow network.
      const later = this.later ?? (await this.loadLater())
      return this.answerInTurn(() => later.answer(request))
    } catch (err) {
      return this.refuse(err)
    }
  }

  /** For when another tab has written, or has closed. A game that this tab owns is left as it is. */
  refresh(): Promise<AppView> {
    return this.inTurn(async () => {
      this.store.noteChangeElsewhere()
      await this.settings.load()
      await this.ownership.followOtherTabs()
      await this.rooms.settle(this.current.ownGame)
      // No bookmark is written here. Each write makes the other tabs refresh, so two tabs would
      // never stop.
      await this.store.flush()
      this.rooms.release()
      return this.publish()
    })
  }

  /** Does what another tab asks of this one, as the owner of a game. Gives any refusal. */
  async serve(errand: Errand): Promise<string | null> {
    if (errand.type === 'label-game') return (await this.send(errand)).refusal
    return this.inTurn(async () => {
      this.timekeeper.stop()
      const refusal = await this.ownership.handOver(errand).then(() => null, errorMessage)
      this.publish()
      return refusal
    })
  }

  /** Waits for the requests under way, stores a running clock, and tries again any write that has failed. */
  flush(): Promise<AppView> {
    return this.act(() => {
      const running = this.runningGame() ?? this.rooms.room?.game
      if (running) this.current.saveAsCurrent(running)
    })
  }

  /** For what the platform has to tell the player. It shows with the next view. */
  warn(text: string): void {
    this.notices.post(text)
  }

  /** The running clock, at once, for a page that closes before it can store anything. */
  readClock(): ClosingClock | null {
    const game = this.runningGame() ?? this.rooms.room?.game
    this.chargeClocks()
    if (!game?.clock) return null
    return {
      id: game.id,
      plies: game.uciMoves.length,
      left: game.clock.left,
      at: this.platform.now().toISOString(),
    }
  }

  /** For when the system says that it is going to sleep, or is freezing the page. */
  sleep(): Promise<AppView> {
    this.timekeeper.setAsleep(true)
    return this.flush()
  }

  wake(): Promise<AppView> {
    this.timekeeper.setAsleep(false)
    this.reconnect()
    return this.act(() => undefined)
  }

  /** For when the network comes back. */
  reconnect(): void {
    this.rooms.reconnect()
  }

  /** For quitting: stores everything and lets go of the network. A room is taken up at the next start. */
  async close(): Promise<void> {
    await this.flush()
    await this.inTurn(() => {
      this.timekeeper.stop()
      return this.rooms.close()
    })
  }

  private async start(): Promise<AppView> {
    const { current, ownership } = this
    const { log } = this.platform
    await this.settings.load()
    const id = await this.store.currentId()
    let isOpened = true
    try {
      const stored = id && (await this.store.open(id, reopenGame))
      if (stored) current.game = stored
      else current.saveAsCurrent(current.playable())
    } catch (err) {
      // Its rules did not load. The bookmark stays on it, so that a reload tries again.
      isOpened = false
      this.notices.post(errorMessage(err))
    }
    // The bookmark is written at every start, so that storage which fails is reported before the
    // first move.
    this.store.distrustBookmark()
    await ownership.claimWithSeat().catch((err: unknown) => this.notices.post(errorMessage(err)))
    // Not awaited: it replays each game that it finds, and the first view must not wait for that.
    this.rooms.recallFarewells().catch((err: unknown) => log.warn({ err }, 'no farewells'))
    return this.storeAndPublish(isOpened)
  }

  private apply(intent: Intent): Promise<void> {
    const { current, rooms, store, settings, notices } = this
    const importGame = (index: number): Promise<void> => this.importGame(index)
    return applyIntent(intent, { current, rooms, store, settings, notices, importGame })
  }

  private async importGame(index: number): Promise<void> {
    const notices = (await this.loadLater()).importGame(index)
    if (notices.length > 0) this.notices.post(notices.join(' '), 'game')
  }

  private async loadLater(): Promise<LaterRequests> {
    if (this.later) return this.later
    const part = await loadPart('That part of the game', import('./later-requests'))
    return (this.later ??= new part.LaterRequests(
      this.platform,
      this.current,
      this.index,
      this.trash,
    ))
  }

  private answerInTurn(answer: () => Answer | Promise<Answer>): Promise<Answered> {
    return this.inTurn(async () => {
      try {
        return { answer: await answer(), refusal: null }
      } catch (err) {
        return this.refuse(err)
      }
    })
  }

  private refuse(err: unknown): { readonly refusal: string } {
    this.platform.log.warn({ err }, 'refused')
    return { refusal: errorMessage(err) }
  }

  private appForRooms(): AppForRooms {
    const { platform } = this
    return {
      platform,
      playerName: () => this.settings.current.name,
      replace: (make) => this.current.replace(make),
      clear: () => this.current.startNew({}),
      load: (id) =>
        this.store.saveOf(id).then(
          async (save) => LiveGame.replay(save, await loadRules(save)),
          () => null,
        ),
      saveAsCurrent: (game) => this.current.saveAsCurrent(game),
      saveOffBoard: (game) => this.store.put(game.toSave(platform.now())),
      amend: async (game, history) => {
        if (game.id === this.current.game.id && this.current.isElsewhere)
          await this.ownership.takeOver(false)
        await this.current.amend(game, history)
      },
      sharedGames: () => this.index.shared(),
      open: async (id, takeOver) => {
        await this.current.open(id)
        this.notices.dismissRoomNews()
        await this.ownership.claimNewGame()
        if (takeOver && this.current.isElsewhere) await this.ownership.takeOver(true)
        return this.current.playable()
      },
      tell: (text) => this.notices.post(text, 'room'),
      mention: (text) => this.notices.post(text, 'move'),
      act: (task) => void this.act(task, false),
    }
  }

  /**
   * The game whose clock should be running, if it is played at one board. A room runs its own
   * clock.
   */
  private runningGame(): LiveGame | null {
    const game = this.current.ownGame
    return game?.clock && !game.clock.paused && game.isUnderWay && !game.room ? game : null
  }

  /** Call before anything that may change the game. Gives whether a player's time has run out. */
  private stopClocks(): boolean {
    return this.timekeeper.stop() || (this.rooms.room?.flagIfDue() ?? false)
  }

  private chargeClocks(): void {
    this.timekeeper.charge()
    this.rooms.room?.match.clock.charge()
  }

  /**
   * `isTouched` bookmarks the game, so that a new tab opens on it. Dialling in the background does
   * not.
   */
  private async storeAndPublish(isTouched = true): Promise<AppView> {
    await this.ownership.claimNewGame()
    await this.rooms.settle(this.current.ownGame)
    if (isTouched) this.store.bookmark(this.current.game.id)
    await this.store.flush()
    this.rooms.release()
    return this.publish()
  }

  private publish(): AppView {
    this.timekeeper.start()
    this.revision++
    const view = this.view()
    for (const listener of this.listeners) listener(view)
    return view
  }

  private view(): AppView {
    const room = this.rooms.roomView()
    const game = seenFrom(room, viewOpenGame(this.current.game))
    return {
      revision: this.revision,
      version: this.platform.version,
      preferences: this.settings.current,
      game,
      isElsewhere: this.current.isElsewhere,
      clock: this.clockView(),
      room,
      lobby: this.rooms.lobbyView(),
      previousGameId: this.current.previousId,
      saveFailure: this.store.failure,
      notices: this.notices.shownWith(game),
    }
  }

  private clockView(): ClockView | null {
    const { game } = this.current
    if (!(game instanceof LiveGame) || !game.clock) return null
    this.chargeClocks()
    const { control, left, paused } = game.clock
    const running = (this.rooms.room?.match.clock ?? this.timekeeper).runningFor
    return { control, left: { ...left }, running, paused: paused && game.isUnderWay && !game.seat }
  }

  /**
   * Runs a task that the network or the clock has set off. It is followed by a save even if it
   * fails.
   */
  private act(task: () => void | Promise<void>, isTouched = true): Promise<AppView> {
    return this.inTurn(async () => {
      const { id } = this.current.game
      try {
        await this.ownership.catchUp()
        this.stopClocks()
        await task()
      } catch (err) {
        this.platform.log.error({ err }, 'could not handle an event')
      }
      return this.storeAndPublish(isTouched || this.current.game.id !== id)
    })
  }

  private inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(task)
    this.queue = done.catch((err: unknown) => this.platform.log.error({ err }, 'request failed'))
    return done
  }
}
