import {
  RulesError,
  tagsAfterChange,
  type Colour,
  type Ending,
  type Game,
  type PlayedMove,
  type Roll,
} from '@paratype/chess'
import type { TimeControl } from '../api/schemas'
import type { ReadyRules } from '../rules/chosen-rules'
import type { Save, SavedMove } from '../saves/save-format'
import type { SeatRecord, Sharing } from '../saves/seat-record'
import { Clock, timedMove, type TimedMove } from './clock'
import {
  atStart,
  hasChance,
  historyOf,
  looksImported,
  newSave,
  replaySave,
  type Setup,
} from './game-save'
import { RedoStack } from './redo-stack'

/** What a new game is played under. */
export interface Terms {
  readonly rules: ReadyRules
  readonly seed: string
  /** If a player has chosen one. */
  readonly startNumber?: number | undefined
  /** A position that was set up, in place of the rules' own start. */
  readonly fen?: string | undefined
  readonly timeControl?: TimeControl | undefined
}

/** A game that can be played, together with the parts of its save that the rules do not know. */
export class LiveGame {
  ending: Ending | null
  seat: Colour | undefined
  room: SeatRecord | undefined
  sharing: Sharing | undefined
  labels: Pick<Save, 'name' | 'players'>
  /** The game that this one is a copy of, until the player gives it a label of its own. */
  copyOf: string | undefined
  readonly clock: Clock | null
  /** What was rolled before the first step. */
  readonly openingRolls: readonly Roll[]
  /** It began from a position other than the rules' own start. */
  readonly isSetUp: boolean
  private moves: SavedMove[]
  private readonly undone: RedoStack
  private tags: Save['tags']

  private constructor(
    private game: Game,
    readonly rules: ReadyRules,
    /** The save that it began from. What play changes is in the fields above. */
    readonly opened: Readonly<Save>,
  ) {
    const steps = game.history()
    this.moves = opened.moves.map((move, ply) => ({ ...move, continues: steps[ply]?.continues }))
    this.undone = new RedoStack(opened.undone)
    this.tags = opened.tags
    this.copyOf = opened.copyOf
    this.ending = opened.ending
    this.seat = opened.seat
    this.room = opened.room
    this.sharing = opened.sharing
    this.labels = { name: opened.name, players: opened.players }
    this.clock = Clock.fromSave(opened)
    this.isSetUp = rules.isSetUp(opened)
    this.openingRolls = game.description().conventions.includes('turns') ? game.at(0).rolls() : []
  }

  static start(id: string, now: Date, terms: Terms): LiveGame {
    const { rules, seed, fen, timeControl } = terms
    const { variant, presets, packs } = rules.chosen
    const startNumber = fen === undefined ? rules.startNumber(seed, terms.startNumber) : undefined
    const game = rules.start({ fen, startNumber, seed })
    const isDrawn = startNumber !== undefined && terms.startNumber === undefined
    return LiveGame.around(game, rules, id, now, {
      ...{ variant, presets: [...presets], packs: [...packs] },
      ...{ startNumber, startFen: game.startFen, draws: 'automatic', timeControl },
      seed: isDrawn || hasChance(game) ? seed : undefined,
    })
  }

  static fromSetup(id: string, now: Date, setup: Setup, rules: ReadyRules): LiveGame {
    return LiveGame.around(atStart(setup, rules), rules, id, now, setup)
  }

  /** Wraps a game that has already been played as far as `fields` say. */
  static around(
    game: Game,
    rules: ReadyRules,
    id: string,
    now: Date,
    fields: Setup & Partial<Save>,
  ): LiveGame {
    return new LiveGame(game, rules, newSave(game, id, now, fields))
  }

  /** Throws unless today's rules lead to exactly what the save recorded. */
  static replay(save: Save, rules: ReadyRules): LiveGame {
    const { game, ending } = replaySave(save, rules)
    return new LiveGame(game, rules, { ...save, ending })
  }

  get id(): string {
    return this.opened.id
  }

  /** Whether there is nothing in it to keep. */
  get isBlank(): boolean {
    const isUntouched = !this.canUndo && !this.undone.next
    return (
      isUntouched &&
      !this.isSetUp &&
      !this.room?.theirKey &&
      this.labels.name === undefined &&
      !this.looksImported &&
      this.opened.importedPlies === undefined
    )
  }

  /** Whether it has moves from a file. */
  get isImported(): boolean {
    return (this.opened.importedPlies ?? 0) > 0
  }

  get looksImported(): boolean {
    return looksImported(this.opened)
  }

  /** Whether the player may add variations: in a game under way, that would be help. */
  get canVary(): boolean {
    return this.game.result() !== null || (!this.room && (this.isImported || this.looksImported))
  }

  /** The main line, with its variations. */
  get line(): readonly SavedMove[] {
    return this.moves
  }

  /** For a change to the variations alone. */
  set line(moves: readonly SavedMove[]) {
    this.moves = [...moves]
  }

  get canRedo(): boolean {
    return this.undone.next !== undefined && this.game.result() === null
  }

  get setup(): Setup {
    const { variant, presets, packs, draws, startFen, startNumber, seed, timeControl } = this.opened
    return { variant, presets, packs, draws, startFen, startNumber, seed, timeControl }
  }

  /** Only for asking. A change must go through this class, or the save would miss it. */
  get chess(): Game {
    return this.game
  }

  get uciMoves(): string[] {
    return this.moves.map(({ uci }) => uci)
  }

  /** Each move, with what the rules and the save know of it. */
  get plies(): (SavedMove & Pick<PlayedMove, 'colour'>)[] {
    return this.game
      .history()
      .map(({ uci, san, colour }, ply) => ({ ...this.moves[ply], uci, san, colour }))
  }

  /** Each with the time that its player had left after it. */
  get timedMoves(): TimedMove[] {
    return this.moves.map((move) => (this.clock ? timedMove(move) : { uci: move.uci }))
  }

  /** The moves and the ending as one text, for telling whether the game has changed. */
  get history(): string {
    return historyOf({ moves: this.moves, ending: this.ending })
  }

  /** At one board, the clock starts when the first turn passes. */
  get isUnderWay(): boolean {
    return this.moves.some(({ continues }) => !continues) && this.game.result() === null
  }

  get canUndo(): boolean {
    return this.moves.length > 0 || this.ending !== null
  }

  /** Gives a function that puts the game back as it is now. */
  checkpoint(): () => void {
    const [moves, { ending }] = [[...this.moves], this]
    const timeLeft = this.clock && { ...this.clock.left }
    return () => {
      this.moves = moves
      this.ending = ending
      this.undone.clear()
      if (this.clock && timeLeft) this.clock.left = timeLeft
      this.game = atStart(this.opened, this.rules)
      for (const { uci } of moves) this.game.play(uci)
      if (ending) this.game.end(ending)
    }
  }

  play(move: string): PlayedMove {
    try {
      const played = this.game.play(move)
      const { uci, san, continues } = played
      this.moves.push({ uci, san, continues, clockMs: this.clock?.press(played) })
      this.undone.clear()
      this.tags = tagsAfterChange(this.tags)
      return played
    } catch (cause) {
      if (!(cause instanceof RulesError)) throw cause
      throw new Error(`That move was not played, and the game is as it was. ${cause.message}`, {
        cause,
      })
    }
  }

  end(ending: Ending): void {
    this.game.end(ending)
    this.ending = ending
    this.clock?.noteEnding(ending)
    this.undone.dropEnding()
    this.tags = tagsAfterChange(this.tags)
  }

  undo(): void {
    if (!this.canUndo) return
    this.game.undo()
    const { ending } = this
    const timeLeft = this.clock ? { ...this.clock.left } : undefined
    if (ending === null) this.undone.push({ move: this.moves.pop() as SavedMove, timeLeft })
    else this.undone.push({ ending, timeLeft })
    this.tags = tagsAfterChange(this.tags, this.moves.length)
    this.ending = null
    if (ending === null || ending.type === 'time') this.clock?.rewindTo(this.plies)
  }

  redo(): void {
    const next = this.undone.next
    if (next === undefined || !this.canRedo) throw new Error('There is nothing to redo.')
    if ('ending' in next) this.game.end((this.ending = next.ending))
    else {
      this.game.play(next.move.uci)
      this.moves.push(next.move)
    }
    if (this.clock && next.timeLeft) this.clock.left = { ...next.timeLeft }
    this.undone.pop()
  }

  isOutOfTime(colour: Colour): boolean {
    return this.clock !== null && this.game.isOutOfTime(colour, this.clock.left[colour])
  }

  setTimeAfter(ply: number, clockMs: number | undefined): void {
    this.moves[ply] = { ...(this.moves[ply] as SavedMove), clockMs }
  }

  namePlayer(colour: Colour, name: string | null): void {
    this.labels = { ...this.labels, players: { ...this.labels.players, [colour]: name } }
  }

  /** In a rematch the same two play, with the other colours. */
  swapPlayersOf({ labels: { players } }: LiveGame): void {
    this.labels = { players: { white: players.black, black: players.white } }
  }

  toSave(now: Date): Save {
    return {
      ...this.opened,
      ...this.labels,
      updatedAt: now.toISOString(),
      moves: this.moves,
      ending: this.ending,
      tags: this.tags,
      undone: this.undone.toSave(),
      copyOf: this.copyOf,
      timeLeft: this.clock?.left,
      seat: this.seat,
      room: this.room,
      sharing: this.sharing,
      finalFen: this.game.fen(),
      outcome: this.game.result(),
    }
  }
}
