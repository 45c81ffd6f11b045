import type { Reply } from './bridge'
import { errorMessage } from './error-message'
import { parseIntent, type Intent } from './intents'
import { LiveGame } from './live-game'
import type { OpenGame } from './open-game'
import type { Platform } from './platform'
import { answerRequest, type Answered } from './requests'
import { STANDARD_RULES, withStart } from './rules/chosen-rules'
import { RulesDesk } from './rules/rules-desk'
import { mintGameId } from './saves/game-id'
import { GameShelf } from './saves/game-shelf'
import type { RulesChoice } from './schemas'
import type { AppView, Notice } from './view'

/** The authority. It takes one request at a time, and stores each change before anyone sees it. */
export class ChessApp {
  private readonly shelf: GameShelf
  private readonly rules: RulesDesk
  private readonly listeners = new Set<(view: AppView) => void>()
  private queue: Promise<unknown> = Promise.resolve()
  private game: OpenGame
  private previousGameId: string | null = null
  private notices: readonly Notice[] = []
  private noticeCount = 0
  private revision = 0

  constructor(private readonly platform: Platform) {
    this.shelf = new GameShelf(platform, (text) => {
      this.notices = [...this.notices, { id: ++this.noticeCount, text }]
    })
    this.rules = new RulesDesk(platform)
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
      const stored = await this.shelf.openCurrent()
      if (stored) this.game = stored
      else if (this.game instanceof LiveGame) this.keep(this.game)
      return this.storeAndPublish()
    })
  }

  /** Waits for the requests under way, and tries again any write that has failed. */
  flush(): Promise<AppView> {
    return this.inTurn(() => this.storeAndPublish())
  }

  private async apply(intent: Intent): Promise<void> {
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
    if (!(this.game instanceof LiveGame)) {
      throw new Error('This game is read-only. Start a new game to play.')
    }
    edit(this.game)
    this.previousGameId = null
    this.keep(this.game)
  }

  private async startNewGame(choice: RulesChoice | undefined): Promise<void> {
    const rules = choice
      ? await this.rules.rulesFor(choice)
      : withStart(this.game.rules, this.platform)
    // A blank game hands on its id, so that empty saves do not pile up.
    const replacesBlank = this.game instanceof LiveGame && this.game.isBlank
    const id = replacesBlank ? this.game.id : mintGameId(this.platform)
    const game = LiveGame.start(id, this.platform.now(), rules)
    if (!replacesBlank) this.previousGameId = this.game.id
    this.keep(game)
  }

  private async openGame(id: string): Promise<void> {
    const stored = await this.shelf.open(id)
    if (!stored) throw new Error('That game is no longer among the saved games.')
    this.game = stored
    this.previousGameId = null
  }

  private keep(game: LiveGame): void {
    this.game = game
    this.shelf.put(game.toSave(this.platform.now()))
  }

  private async storeAndPublish(): Promise<AppView> {
    this.shelf.bookmark(this.game.id)
    await this.shelf.flush()
    this.revision++
    const view = this.view()
    for (const listener of this.listeners) listener(view)
    return view
  }

  private view(): AppView {
    return {
      revision: this.revision,
      game: this.game.view(),
      previousGameId: this.previousGameId,
      saveFailure: this.shelf.failure,
      notices: this.notices,
    }
  }

  private inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(task)
    this.queue = done.catch((err: unknown) => this.platform.log.error({ err }, 'request failed'))
    return done
  }
}
