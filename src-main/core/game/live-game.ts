import {
  endAsRecorded,
  Game,
  moveNumbering,
  RulesError,
  tagsAfterChange,
  type Colour,
  type Ending,
  type PackInfo,
} from '@paratype/chess'
import type { TimeControl } from '../api/schemas'
import type { GameView, PastView } from '../api/view'
import { describeRules, firstPosition, type ChosenRules } from '../rules/chosen-rules'
import { SAVE_VERSION, type Save } from '../saves/save-format'
import type { SeatRecord, Sharing } from '../saves/seat-record'
import { Clock } from './clock'
import { viewGame, viewMoment } from './game-view'

/** All that fixes a game before its first move. */
export type Setup = Pick<
  Save,
  'presets' | 'packs' | 'draws' | 'startFen' | 'startNumber' | 'timeControl'
>

type SavedMove = Save['moves'][number]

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
  private moves: SavedMove[]
  /** What undo has taken back, the latest last. */
  private undone: NonNullable<Save['undone']>
  private tags: Save['tags']
  private readonly ruleInfos: readonly PackInfo[]

  private constructor(
    private game: Game,
    private readonly opened: Save,
  ) {
    this.moves = [...opened.moves]
    this.undone = [...(opened.undone ?? [])]
    this.tags = opened.tags
    this.copyOf = opened.copyOf
    this.ruleInfos = describeRules(opened)
    this.ending = opened.ending
    this.seat = opened.seat
    this.room = opened.room
    this.sharing = opened.sharing
    this.labels = { name: opened.name, players: opened.players }
    this.clock = opened.timeControl ? new Clock(opened.timeControl, opened.timeLeft) : null
    // Nobody is at the board yet when a game is opened.
    if (this.clock) this.clock.paused = this.moves.length > 0
    if (this.clock && this.ending?.type === 'time') this.clock.left[this.ending.by] = 0
  }

  static start(id: string, now: Date, rules: ChosenRules, timeControl?: TimeControl): LiveGame {
    const { presets, packs, startNumber } = rules
    const game = firstPosition(rules)
    const setup = { presets: [...presets], packs: [...packs], startNumber, startFen: game.startFen }
    return LiveGame.around(game, id, now, { ...setup, draws: 'automatic', timeControl })
  }

  static fromSetup(id: string, now: Date, setup: Setup): LiveGame {
    return LiveGame.around(gameAt(setup, setup.startFen), id, now, setup)
  }

  /** A new save for a game that has been played as far as `fields` say. */
  static around(game: Game, id: string, now: Date, fields: Setup & Partial<Save>): LiveGame {
    return new LiveGame(game, {
      version: SAVE_VERSION,
      id,
      createdAt: now.toISOString(),
      updatedAt: now.toISOString(),
      moves: [],
      players: { white: null, black: null },
      tags: {},
      ending: null,
      ...fields,
      finalFen: game.fen(),
      outcome: game.result(),
    })
  }

  /** Throws unless today's rules lead to exactly what the save recorded. */
  static replay(save: Save): LiveGame {
    const game = gameAt(save, save.startFen)
    for (const { uci, san } of save.moves) {
      const played = game.play(uci)
      if (played.san !== san) throw new Error(`${san} now plays as ${played.san}`)
    }
    const ending = save.ending && endAsRecorded(game, save.ending, save.outcome?.winner)
    if (game.fen() !== save.finalFen) throw new Error('the moves lead to another position')
    const outcome = game.result()
    if (outcome?.winner !== save.outcome?.winner || outcome?.reason !== save.outcome?.reason) {
      throw new Error('the moves lead to another result')
    }
    return new LiveGame(game, { ...save, ending })
  }

  get id(): string {
    return this.opened.id
  }

  /** When the save that it was opened from was written. */
  get savedAt(): string {
    return this.opened.updatedAt
  }

  get rules(): ChosenRules {
    return { presets: this.opened.presets, packs: this.opened.packs }
  }

  /** Whether there is nothing in it to keep. */
  get isBlank(): boolean {
    const isUntouched = !this.canUndo && this.undone.length === 0
    return (
      isUntouched &&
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

  /** Whether its save does not say where it came from, but has what only a file can give. */
  get looksImported(): boolean {
    const { importedPlies, tags, comment, moves } = this.opened
    if (importedPlies !== undefined) return false
    return Object.keys(tags).length > 0 || !!comment || moves.some((m) => m.comment ?? m.nags)
  }

  get canRedo(): boolean {
    return this.undone.length > 0 && this.game.result() === null
  }

  get setup(): Setup {
    const { presets, packs, draws, startFen, startNumber, timeControl } = this.opened
    return { presets, packs, draws, startFen, startNumber, timeControl }
  }

  /** For asking only: a change must go through this class, or the save would miss it. */
  get chess(): Pick<Game, 'facts' | 'hash' | 'history' | 'result' | 'turn'> {
    return this.game
  }

  get uciMoves(): string[] {
    return this.moves.map(({ uci }) => uci)
  }

  /** Each with what its player had left after it. */
  get timedMoves(): { uci: string; clockMs?: number }[] {
    return this.moves.map(({ uci, clockMs }) =>
      this.clock && clockMs !== undefined
        ? { uci, clockMs: Math.max(0, Math.round(clockMs)) }
        : { uci },
    )
  }

  get history(): string {
    return historyOf({ moves: this.moves, ending: this.ending })
  }

  /** At one board, the clock starts with the first move. */
  get isUnderWay(): boolean {
    return this.moves.length > 0 && this.game.result() === null
  }

  private get canUndo(): boolean {
    return this.moves.length > 0 || this.ending !== null
  }

  /** Gives a function that puts the game back as it is now. */
  checkpoint(): () => void {
    const [moves, { ending }] = [[...this.moves], this]
    const timeLeft = this.clock && { ...this.clock.left }
    return () => {
      this.moves = moves
      this.ending = ending
      this.undone = []
      if (this.clock && timeLeft) this.clock.left = timeLeft
      this.game = gameAt(this.opened, this.opened.startFen)
      for (const { uci } of moves) this.game.play(uci)
      if (ending) this.game.end(ending)
    }
  }

  play(move: string): void {
    try {
      const { uci, san, colour } = this.game.play(move)
      this.moves.push({ uci, san, clockMs: this.clock?.press(colour) })
      this.undone = []
      this.tags = tagsAfterChange(this.tags)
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
    if (this.clock && ending.type === 'time') this.clock.left[ending.by] = 0
    // A flag falls by itself, so undone moves must outlast an ending.
    this.undone = this.undone.filter((step) => 'move' in step)
    this.tags = tagsAfterChange(this.tags)
  }

  undo(): void {
    if (!this.canUndo) return
    this.game.undo()
    const { ending } = this
    const timeLeft = this.clock ? { ...this.clock.left } : undefined
    if (ending === null) this.undone.push({ move: this.moves.pop() as SavedMove, timeLeft })
    // Redo leads on to any moves that were undone before it.
    else if (this.undone.length === 0) this.undone.push({ ending, timeLeft })
    this.tags = tagsAfterChange(this.tags, this.moves.length)
    this.ending = null
    if (ending === null || ending.type === 'time') this.rewindClock()
  }

  redo(): void {
    const next = this.undone.at(-1)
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

  /** What a side had after its last move, and so has when its next turn begins. */
  timeAtTurn(colour: Colour): number {
    return this.clock?.readingAfter(this.plies())[colour] ?? 0
  }

  setTimeAfter(ply: number, clockMs: number | undefined): void {
    this.moves[ply] = { ...(this.moves[ply] as SavedMove), clockMs }
  }

  /** For asking only: the game itself if `ply` is its last, and otherwise a copy as it stood then. */
  at(ply = this.moves.length): Game {
    return ply === this.moves.length ? this.game : this.game.at(ply)
  }

  viewAt(ply: number): PastView {
    const timeLeft = this.clock?.readingAfter(this.plies().slice(0, ply))
    return { ...viewMoment(this.game.at(ply)), ...(timeLeft && { timeLeft }) }
  }

  /** A game of its own that starts as this one did, up to `ply`. */
  forkAt(ply: number, id: string, now: Date): LiveGame {
    const { name, players } = this.labels
    const fork = LiveGame.around(this.game.at(ply), id, now, {
      ...this.setup,
      name: name && `${name} (continued)`,
      players,
      tags: tagsAfterChange(this.tags, ply < this.moves.length ? ply : undefined),
      comment: this.opened.comment,
      moves: this.moves.slice(0, ply),
      importedPlies: 0,
    })
    fork.rewindClock()
    return fork
  }

  /** The game as it stands, for changes that must leave this one as it is. */
  copy(id: string, now: Date): LiveGame {
    const copy = this.forkAt(this.moves.length, id, now)
    if (this.ending) copy.end(this.ending)
    if (copy.clock && this.clock) {
      copy.clock.left = { ...this.clock.left }
      copy.clock.paused = this.clock.paused
    }
    copy.labels = this.labels
    copy.copyOf = this.id
    copy.undone = [...this.undone]
    copy.seat = this.seat
    return copy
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
      undone: this.undone.length > 0 ? this.undone : undefined,
      copyOf: this.copyOf,
      timeLeft: this.clock?.left,
      seat: this.seat,
      room: this.room,
      sharing: this.sharing,
      finalFen: this.game.fen(),
      outcome: this.game.result(),
    }
  }

  view(): GameView {
    return {
      ...viewGame(this.game, { ...this.opened, ...this.labels, seat: this.seat }),
      rules: this.ruleInfos,
      plies: this.plies(),
      canUndo: this.canUndo,
      canRedo: this.canRedo,
      copyOf: this.copyOf ?? null,
    }
  }

  private plies(): GameView['plies'] {
    const numberOf = moveNumbering(this.opened.startFen)
    return this.game.history().map(({ san, colour }, ply) => {
      const { comment, clockMs, nags } = this.moves[ply] as SavedMove
      return { san, number: numberOf(ply).number, colour, comment, clockMs, nags }
    })
  }

  private rewindClock(): void {
    if (this.clock) this.clock.left = this.clock.readingAfter(this.plies())
  }
}

/** A position under the rules of a save. */
export function gameAt({ presets, packs, draws }: Setup, fen: string): Game {
  return new Game({ presets, packs, draws, fen })
}

/** The same for two games with the same moves and ending. */
export const historyOf = ({ moves, ending }: Pick<Save, 'moves' | 'ending'>): string =>
  [...moves.map(({ uci }) => uci), ending?.type].join()
