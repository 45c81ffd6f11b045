import type { Colour } from '@paratype/chess'
import type { Intent } from '../api/intents'
import type { RulesChoice } from '../api/schemas'
import { copyGame } from '../game/game-copies'
import { historyOf } from '../game/game-save'
import { LiveGame } from '../game/live-game'
import { reopenGame, type OpenGame } from '../game/open-game'
import type { Platform } from '../platform/platform'
import { mintKey, randomBelow } from '../platform/random'
import type { NetworkPlay } from '../rooms/network-play'
import { STANDARD_RULES, type ReadyRules } from '../rules/chosen-rules'
import { mintGameId } from '../saves/game-id'
import type { GameStore } from '../saves/game-store'
import { gameKey } from '../saves/keys'
import { relabelled } from '../saves/labels'
import type { SettingsStore } from '../settings/settings-store'
import type { Notices } from './notices'

type Asking<Type extends Intent['type']> = Extract<Intent, { type: Type }>

/** Which game is on the board, and every way of putting another there. None of them loses the old one. */
export class CurrentGame {
  /** The game that a new one has just replaced. */
  previousId: string | null = null
  /** Another tab owns the game, so this one must not write it. */
  isElsewhere = false
  private onBoard: OpenGame | null = null

  constructor(
    private readonly platform: Platform,
    private readonly store: GameStore,
    private readonly rulesFor: (choice: RulesChoice) => Promise<ReadyRules>,
    private readonly rooms: NetworkPlay,
    private readonly settings: SettingsStore,
    private readonly notices: Notices,
  ) {}

  /** A standard game is made only if no saved one takes its place, since its rules are slow to compile. */
  get game(): OpenGame {
    const { platform } = this
    return (this.onBoard ??= LiveGame.start(mintGameId(platform), platform.now(), {
      rules: STANDARD_RULES,
      seed: mintKey(platform),
    }))
  }

  set game(game: OpenGame) {
    this.onBoard = game
  }

  /** The game on the board, if this tab may play it. */
  get ownGame(): LiveGame | null {
    return this.game instanceof LiveGame && !this.isElsewhere ? this.game : null
  }

  playable(): LiveGame {
    if (this.game instanceof LiveGame) return this.game
    throw new Error('This game is read-only. Start a new game to play.')
  }

  /** Makes a game the current one, and queues its save. */
  saveAsCurrent(game: LiveGame): void {
    this.game = game
    this.isElsewhere = false
    this.store.put(game.toSave(this.platform.now()))
  }

  /** Queues the save of a game whose clock has run since it was last saved. */
  saveClock(): void {
    const game = this.ownGame
    this.rooms.room?.match.clock.charge()
    if (game?.clock && game.isUnderWay) this.saveAsCurrent(game)
  }

  /**
   * Changes a game that is played at one board. An imported game stays as it is, and a copy is
   * changed.
   */
  change(edit: (game: LiveGame) => void, needsCopy = this.playable().isImported): void {
    if (this.playable().room) throw new Error('This game can be played only in its room.')
    const game = this.changeable(needsCopy)
    edit(game)
    this.previousId = null
    this.saveAsCurrent(game)
    if (needsCopy)
      this.notices.post('This is a copy. The original stays in your saved games.', 'move')
  }

  /** Changes the variations of the game on the board. Its own moves stay, so it needs no copy. */
  annotate(edit: (game: LiveGame) => void): void {
    const game = this.playable()
    edit(game)
    this.saveAsCurrent(game)
  }

  /** Like an imported game, a finished one stays as it is, and the move is undone in a copy. */
  undo(): void {
    const { isImported, looksImported, chess, uciMoves } = this.playable()
    this.change(
      (game) => game.undo(),
      isImported || ((looksImported || chess.result() !== null) && uciMoves.length > 0),
    )
  }

  /**
   * A copy that has been redone to the end equals its original, so it is deleted and the original
   * opened.
   */
  async redo(): Promise<void> {
    this.change((game) => game.redo())
    const copy = this.playable()
    const original = copy.copyOf && (await this.store.saveOf(copy.copyOf).catch(() => null))
    if (!original || copy.canRedo || original.ending?.type !== copy.ending?.type) return
    if (original.moves.map(({ uci }) => uci).join() !== copy.uciMoves.join()) return
    await this.open(original.id)
    // A tab that follows the copy opens the original as soon as the copy is gone.
    await this.platform.tabs?.reserve(gameKey(original.id))
    await this.store.forget(copy.id)
  }

  /** Puts a new game on the board. If `make` throws, nothing has changed. */
  replace(make: (id: string, now: Date) => LiveGame): LiveGame {
    const game = make(this.nextId(), this.platform.now())
    this.leave()
    if (game.id !== this.game.id) this.previousId = this.game.id
    this.saveAsCurrent(game)
    return game
  }

  async startNew(intent: Omit<Asking<'new-game'>, 'type'>): Promise<void> {
    const make = await this.newGameFactory(intent)
    this.replace((id, now) => {
      const game = make(id, now)
      game.labels = { players: this.nextPlayers() }
      return game
    })
  }

  async host(intent: Asking<'create-room'>): Promise<void> {
    const game = intent.continue
      ? this.changeable()
      : (await this.newGameFactory(intent))(this.nextId(), this.platform.now())
    const { colour = game.seat ?? 'white' } = intent
    const drawn: Colour = randomBelow(2, this.platform) === 0 ? 'white' : 'black'
    const undrawn = (intent.fen ?? intent.rules?.startNumber) === undefined ? 'start' : 'rolls'
    await this.rooms.host(
      game,
      colour === 'random' ? drawn : colour,
      intent.continue ? undefined : undrawn,
    )
  }

  async open(id: string): Promise<void> {
    const isCurrent = id === this.game.id
    if (isCurrent && this.rooms.room) return
    const stored = isCurrent ? this.game : await this.store.open(id, reopenGame)
    if (!stored) throw new Error('That game is no longer among the saved games.')
    if (!isCurrent) this.leave()
    this.game = stored
    this.previousId = null
  }

  async label(intent: Asking<'label-game'>): Promise<void> {
    if (intent.id !== this.game.id) {
      const save = await this.store.saveOf(intent.id)
      return this.store.put({ ...save, ...relabelled(save, intent), copyOf: undefined })
    }
    const game = this.playable()
    game.labels = relabelled(game.labels, intent)
    game.copyOf = undefined
    this.saveAsCurrent(game)
  }

  async discard(id: string): Promise<void> {
    if (id === this.game.id) {
      const make = await this.newGameFactory({})
      this.rooms.room?.leave()
      this.replace((_, now) => make(mintGameId(this.platform), now))
    }
    await this.store.discard(id)
    if (this.previousId === id) this.previousId = null
  }

  /**
   * Stores what the opponent has said of a game after this player left its room, such as a claim.
   * Does nothing if the saved game is no longer as `history` describes it.
   */
  async amend(learnt: LiveGame, history: string): Promise<void> {
    const isCurrent = learnt.id === this.game.id
    const stored = await this.store.saveOf(learnt.id).catch(() => null)
    if (!stored || stored.room || stored.sharing?.game !== learnt.sharing?.game) return
    if (historyOf(stored) !== history) return
    const { name, players } = stored
    // The player may have added variations since.
    const moves = learnt.line.map((move, ply) => {
      const kept = stored.moves[ply]
      return kept?.uci === move.uci ? { ...move, variations: kept.variations } : move
    })
    const save = { ...learnt.toSave(this.platform.now()), name, players, moves }
    this.store.put(save)
    if (isCurrent) this.game = LiveGame.replay(save, learnt.rules)
  }

  private leave(): void {
    this.rooms.putAway()
    this.notices.dismissRoomNews()
    this.saveClock()
  }

  /** The game on the board, or a copy of it if its original must stay. */
  private changeable(needsCopy = this.playable().isImported): LiveGame {
    const game = this.playable()
    return needsCopy ? copyGame(game, mintGameId(this.platform), this.platform.now()) : game
  }

  /**
   * The players of the next game. Names on a game with no moves carry over, since they were meant
   * for it.
   */
  private nextPlayers(): LiveGame['labels']['players'] {
    const { game } = this
    const given = game instanceof LiveGame && game.isBlank && !game.seat && game.labels.players
    return given && (given.white ?? given.black) ? given : this.settings.current.players
  }

  /**
   * A new game takes the id of a blank one and so overwrites it. Otherwise empty saves would pile
   * up.
   */
  private nextId(): string {
    return this.game instanceof LiveGame && this.game.isBlank && !this.isElsewhere
      ? this.game.id
      : mintGameId(this.platform)
  }

  /** What is not chosen anew stays as it is in the current game. */
  private async newGameFactory({
    rules: choice,
    timeControl,
    fen,
  }: Omit<Asking<'new-game'>, 'type'>): Promise<(id: string, now: Date) => LiveGame> {
    const rules = choice ? await this.rulesFor(choice) : this.game.rules
    const terms = { rules, seed: mintKey(this.platform), startNumber: choice?.startNumber, fen }
    const current = this.game instanceof LiveGame ? this.game.clock?.control : undefined
    const control = timeControl === undefined ? current : (timeControl ?? undefined)
    return (id, now) => LiveGame.start(id, now, { ...terms, timeControl: control })
  }
}
