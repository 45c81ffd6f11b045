import type { Intent } from '../api/intents'
import { LiveGame } from '../game/live-game'
import { reopenGame, type OpenGame } from '../game/open-game'
import { errorMessage } from '../platform/error-message'
import type { ClaimCondition, Errand, Platform } from '../platform/platform'
import { isPlay } from '../rooms/intents-in-room'
import type { NetworkPlay } from '../rooms/network-play'
import { mintKey } from '../platform/random'
import { STANDARD_RULES } from '../rules/chosen-rules'
import { mintGameId } from '../saves/game-id'
import type { GameStore } from '../saves/game-store'
import { gameKey } from '../saves/keys'
import { idOfRound } from '../saves/seat-record'
import type { CurrentGame } from './current-game'

/**
 * Gives each game one owner among the tabs that share a storage. Only the owner writes it and runs
 * its clock. The others follow, and one of them takes over when the player plays there.
 */
export class TabOwnership {
  /** The game that was on the board when this tab last claimed one. */
  private claimedId: string | null = null

  constructor(
    private readonly platform: Platform,
    private readonly current: CurrentGame,
    private readonly store: GameStore,
    private readonly rooms: NetworkPlay,
    private readonly tellPlayer: (text: string) => void,
  ) {}

  /** After a change: claims a game that has just come onto the board. */
  async claimNewGame(when: ClaimCondition = 'if-silent'): Promise<void> {
    const { tabs } = this.platform
    const { id } = this.current.game
    if (!tabs || id === this.claimedId) return
    this.claimedId = id
    // A tab that follows this one goes on to a rematch as soon as that is stored.
    await tabs.reserve(gameKey(id))
    await this.rooms.storeFarewells()
    // The last game goes to whichever tab is following it, which must find it as it was left.
    await this.store.flush()
    this.current.isElsewhere = (await tabs.claim(gameKey(id), when)) === 'elsewhere'
  }

  /** For when another tab has written, or has closed. */
  async followOtherTabs(): Promise<void> {
    // A tab that asked for this game may have closed before it took it, and then it is still ours.
    if (await this.catchUp()) this.current.isElsewhere = false
  }

  /**
   * Call before a change. If another tab has had the game meanwhile, this loads it again from
   * storage. Gives `true` if it has been this tab's all along.
   */
  async catchUp(when = this.usualCondition()): Promise<boolean> {
    const { current, store, platform } = this
    const { id } = current.game
    if (!platform.tabs || id !== this.claimedId) return false
    const claim = await platform.tabs.claim(gameKey(id), when)
    if (claim === 'kept') return true
    this.leaveRoomToOtherTab()
    store.keepApart(id)
    let failure: string | undefined
    const stored = await this.successorOf(current.game).catch((err: unknown) => {
      // What this tab has of the game is stale, and must not stay to be written over it.
      failure = errorMessage(err)
      return null
    })
    const isPutAway = stored instanceof LiveGame && stored.room?.isPutAway
    const isLost = stored === null || isPutAway
    current.game = isLost
      ? LiveGame.start(mintGameId(platform), platform.now(), {
          rules: STANDARD_RULES,
          seed: mintKey(this.platform),
        })
      : stored
    current.isElsewhere = !isLost && claim === 'elsewhere'
    if (isLost)
      this.tellPlayer(
        failure ??
          `The game that was open here has been ${isPutAway ? 'adjourned' : 'deleted'} in another tab.`,
      )
    // Following a tab is no reason to take its game, even if it is too busy to answer.
    await this.claimNewGame(when === 'always' ? 'if-silent' : 'if-closed')
    return false
  }

  /**
   * Takes the game from another tab if the intent needs that. Gives `true` if that tab has carried
   * out the intent instead.
   */
  async prepare(intent: Intent): Promise<boolean> {
    if (intent.type === 'label-game') return this.askOwner(intent)
    if (intent.type === 'delete-game')
      await this.askOwner({ type: 'hand-over', id: intent.id, evenInRoom: false })
    const isHosting = intent.type === 'create-room' && intent.continue
    const takesSeat = intent.type === 'take-over'
    const isVarying = intent.type === 'add-to-variation' || intent.type === 'undo-in-variation'
    if (this.current.isElsewhere && (isHosting || takesSeat || isVarying || isPlay(intent))) {
      await this.takeOver(takesSeat)
      await this.rooms.settle(this.current.ownGame)
    }
    return false
  }

  /**
   * Claims a game that has just come onto the board. If another tab is playing it in a room, this
   * tab takes the seat. If that tab is still waiting for a guest, it keeps the game.
   */
  async claimWithSeat(): Promise<void> {
    await this.claimNewGame()
    if (this.current.isElsewhere && this.hasOpponent) await this.takeOver(true)
  }

  async takeOver(evenInRoom: boolean): Promise<void> {
    await this.askOwner({ type: 'hand-over', id: this.current.game.id, evenInRoom })
    await this.catchUp('always')
    this.current.isElsewhere = false
  }

  /** Stores all that the next owner needs. Throws if the game has to stay here. */
  async handOver({ id, evenInRoom }: Extract<Errand, { type: 'hand-over' }>): Promise<void> {
    const { current, store } = this
    const { game } = current
    if (id !== game.id || current.isElsewhere) return
    if (this.rooms.room && !evenInRoom)
      throw new Error('This game is being played in another window.')
    current.saveClock()
    await store.flush()
    if (!store.isStored(id))
      throw new Error('This game has moves in another tab that could not be saved.')
    this.leaveRoomToOtherTab()
    if (game instanceof LiveGame && game.clock) game.clock.paused = true
  }

  /** What has become of a game in another tab. */
  private async successorOf(game: OpenGame): Promise<OpenGame | null> {
    const { store } = this
    let stored = await store.open(game.id, reopenGame)
    if (!(game instanceof LiveGame)) return stored
    // A copy that was redone to its end has been deleted, and its original opened.
    if (!stored && game.copyOf) return store.open(game.copyOf, reopenGame)
    // If the room has gone on to rematches, the latest is the game to show.
    for (let round = game.room?.round ?? 0; game.room; round++) {
      const rematch = await store.open(idOfRound(game.room, round + 1), reopenGame)
      if (rematch === null) break
      stored = rematch
    }
    return stored
  }

  private async askOwner(errand: Errand): Promise<boolean> {
    const answer = await this.platform.tabs?.askOwner(gameKey(errand.id), errand)
    if (answer?.refusal) throw new Error(answer.refusal)
    // An owner that does not answer loses the game, so this tab may now be the one to write it.
    if (!answer && errand.type === 'label-game') await this.catchUp()
    return Boolean(answer)
  }

  private get hasOpponent(): boolean {
    const { game } = this.current
    return game instanceof LiveGame && Boolean(game.room?.theirKey)
  }

  /** A hidden tab usually leaves a free game alone, but not one whose opponent is waiting. */
  private usualCondition(): ClaimCondition {
    return this.hasOpponent ? 'if-closed' : 'if-free'
  }

  private leaveRoomToOtherTab(): void {
    const { room } = this.rooms
    if (!room) return
    room.suspend()
    this.current.isElsewhere = true
  }
}
