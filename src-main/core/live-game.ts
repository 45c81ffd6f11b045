import {
  endAsRecorded,
  Game,
  RulesError,
  type Colour,
  type Ending,
  type PackInfo,
} from '@paratype/chess'
import type { FromHost, GameState, TimeControl } from '@paratype/relay'
import { Clock } from './clocks/clock'
import { viewMoment } from './game-view'
import { firstMoveNumber } from './move-numbers'
import type { SeatRecord } from './rooms/seat-record'
import { describeRules, firstPosition, type ChosenRules } from './rules/chosen-rules'
import { SAVE_VERSION, type Save } from './saves/save-format'
import type { GameView, MomentView } from './view'

/** All that fixes a game before its first move. */
export type Setup = NonNullable<GameState['setup']>

export type Delta = Pick<Extract<FromHost, { type: 'game.delta' }>, 'uci' | 'san' | 'changes'>
export type ClockReading = GameState['clock']

type SavedMove = Save['moves'][number]

/** A game that can be played, together with the parts of its save that the rules do not know. */
export class LiveGame {
  ending: Ending | null
  seat: Colour | undefined
  room: SeatRecord | undefined
  labels: Pick<Save, 'name' | 'players'>
  readonly clock: Clock | null
  private moves: SavedMove[]
  /** What undo has taken back, the latest last. */
  private undone: ({ readonly move: SavedMove } | { readonly ending: Ending })[] = []
  private readonly ruleInfos: readonly PackInfo[]

  private constructor(
    private game: Game,
    private readonly opened: Save,
  ) {
    this.moves = [...opened.moves]
    this.ruleInfos = describeRules(opened)
    this.ending = opened.ending
    this.seat = opened.seat
    this.room = opened.room
    this.labels = { name: opened.name, players: opened.players }
    this.clock = opened.timeControl ? new Clock(opened.timeControl, opened.timeLeft) : null
    // Nobody is at the board yet when a game is opened.
    if (this.clock) this.clock.paused = this.moves.length > 0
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

  get rules(): ChosenRules {
    return { presets: this.opened.presets, packs: this.opened.packs }
  }

  /** Whether there is nothing in it to keep. */
  get isBlank(): boolean {
    return !this.canUndo && this.labels.name === undefined && this.undone.length === 0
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

  /** The clock starts with the first move. */
  get isUnderWay(): boolean {
    return this.moves.length > 0 && this.game.result() === null
  }

  private get canUndo(): boolean {
    return this.moves.length > 0 || this.ending !== null
  }

  /** Gives a function that puts the game back as it is now. */
  checkpoint(): () => void {
    const [moves, { ending }] = [[...this.moves], this]
    return () => {
      this.moves = moves
      this.ending = ending
      this.rebuild()
    }
  }

  /** Works the position out anew from the moves. */
  rebuild(): void {
    this.game = gameAt(this.opened, this.opened.startFen)
    for (const { uci } of this.moves) this.game.play(uci)
    if (this.ending) this.game.end(this.ending)
  }

  play(move: string): Delta {
    try {
      const { uci, san, colour } = this.game.play(move)
      this.moves.push({ uci, san, clockMs: this.clock?.press(colour) })
      this.undone = []
      return { uci, san, changes: this.game.lastChanges() }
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
    this.undone = []
  }

  undo(): void {
    if (!this.canUndo) return
    this.game.undo()
    const { ending } = this
    this.undone.push(ending ? { ending } : { move: this.moves.pop() as SavedMove })
    this.ending = null
    if (ending === null || ending.type === 'time') this.rewindClock()
  }

  redo(): void {
    const next = this.undone.at(-1)
    if (next === undefined) throw new Error('There is nothing to redo.')
    if ('ending' in next) this.game.end((this.ending = next.ending))
    else {
      this.game.play(next.move.uci)
      this.moves.push(next.move)
      this.rewindClock()
    }
    this.undone.pop()
  }

  isOutOfTime(colour: Colour): boolean {
    return this.clock !== null && this.game.isOutOfTime(colour, this.clock.left[colour])
  }

  /** The clock now, and after each move from ply `from`. */
  readClock(from: number): ClockReading {
    const afterMoves = this.moves.slice(from).map(({ clockMs = 0 }) => Math.round(clockMs))
    return this.clock ? { ...this.clock.left, afterMoves } : undefined
  }

  /** Takes the host's word for the time. */
  setClock(reading: ClockReading): void {
    if (!this.clock || !reading) return
    const { afterMoves, ...left } = reading
    const from = this.moves.length - afterMoves.length
    this.clock.left = left
    this.moves = this.moves.map((move, ply) =>
      ply < from ? move : { ...move, clockMs: afterMoves[ply - from] },
    )
  }

  /** For asking only: the game itself if `ply` is its last, and otherwise a copy as it stood then. */
  at(ply = this.moves.length): Game {
    return ply === this.moves.length ? this.game : this.game.at(ply)
  }

  viewAt(ply: number): MomentView {
    return viewMoment(this.game.at(ply))
  }

  /** A game of its own that starts as this one did, up to `ply`. */
  forkAt(ply: number, id: string, now: Date): LiveGame {
    const { Result: _over, Termination: _how, ...tags } = this.opened.tags
    const { name, players } = this.labels
    const fields = {
      ...this.setup,
      players,
      tags,
      comment: this.opened.comment,
      moves: this.moves.slice(0, ply),
    }
    const fork = LiveGame.around(this.game.at(ply), id, now, {
      ...fields,
      name: name && `${name} (continued)`,
    })
    fork.rewindClock()
    return fork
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
      timeLeft: this.clock?.left,
      seat: this.seat,
      room: this.room,
      finalFen: this.game.fen(),
      outcome: this.game.result(),
    }
  }

  view(): GameView {
    return {
      ...viewMoment(this.game),
      id: this.id,
      name: this.labels.name ?? null,
      players: this.labels.players,
      comment: this.opened.comment ?? null,
      rules: this.ruleInfos,
      startNumber: this.opened.startNumber ?? null,
      legalMoves: this.game.legalMoves(),
      plies: this.plies(),
      firstMoveNumber: firstMoveNumber(this.opened.startFen),
      outcome: this.game.result(),
      checkDetails: this.game.explainCheck().map(({ text }) => text),
      outcomeDetails: this.game.explainResult().map(({ text }) => text),
      canUndo: this.canUndo,
      canRedo: this.undone.length > 0,
      seat: this.seat ?? null,
      readOnlyReason: null,
    }
  }

  private plies(): GameView['plies'] {
    return this.game.history().map(({ san, colour }, ply) => {
      const { comment, clockMs, nags } = this.moves[ply] as SavedMove
      return { san, colour, comment, clockMs, nags }
    })
  }

  private rewindClock(): void {
    this.clock?.rewindTo(this.plies())
  }
}

/** A position under the rules of a save. */
export function gameAt({ presets, packs, draws }: Setup, fen: string): Game {
  return new Game({ presets, packs, draws, fen })
}
