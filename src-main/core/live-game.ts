import { Game, RulesError, type Colour, type PackInfo } from '@paratype/chess'
import type { FromHost, GameState } from '@paratype/relay'
import { firstMoveNumber } from './move-numbers'
import { viewPosition } from './position-view'
import type { SeatRecord } from './rooms/seat-record'
import { describeRules, firstPosition, type ChosenRules } from './rules/chosen-rules'
import { SAVE_VERSION, type Ending, type Save } from './saves/save-format'
import type { GameView } from './view'

/** All that fixes a game before its first move. */
export type Setup = NonNullable<GameState['setup']>

export type Delta = Pick<Extract<FromHost, { type: 'game.delta' }>, 'uci' | 'san' | 'changes'>

/** A game that can be played, together with the parts of its save that the rules do not know. */
export class LiveGame {
  ending: Ending | null
  seat: Colour | undefined
  room: SeatRecord | undefined
  private moves: Save['moves']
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
  }

  static start(id: string, now: Date, rules: ChosenRules): LiveGame {
    const { presets, packs, startNumber } = rules
    const game = firstPosition(rules)
    const setup = { presets: [...presets], packs: [...packs], startNumber, startFen: game.startFen }
    return LiveGame.fromSetup(id, now, { ...setup, draws: 'automatic' }, game)
  }

  static fromSetup(
    id: string,
    now: Date,
    setup: Setup,
    game = gameAt(setup, setup.startFen),
  ): LiveGame {
    return new LiveGame(game, {
      version: SAVE_VERSION,
      id,
      createdAt: now.toISOString(),
      updatedAt: now.toISOString(),
      ...setup,
      moves: [],
      players: { white: null, black: null },
      tags: {},
      ending: null,
      finalFen: game.fen(),
      outcome: null,
    })
  }

  /** Throws unless today's rules lead to exactly what the save recorded. */
  static replay(save: Save): LiveGame {
    const game = gameAt(save, save.startFen)
    for (const { uci, san } of save.moves) {
      const played = game.play(uci)
      if (played.san !== san) throw new Error(`${san} now plays as ${played.san}`)
    }
    if (save.ending) applyEnding(game, save.ending)
    if (game.fen() !== save.finalFen) throw new Error('the moves lead to another position')
    const outcome = game.result()
    if (outcome?.winner !== save.outcome?.winner || outcome?.reason !== save.outcome?.reason) {
      throw new Error('the moves lead to another result')
    }
    return new LiveGame(game, save)
  }

  get id(): string {
    return this.opened.id
  }

  get rules(): ChosenRules {
    return { presets: this.opened.presets, packs: this.opened.packs }
  }

  /** Whether nothing has happened yet. */
  get isBlank(): boolean {
    return this.moves.length === 0 && this.ending === null
  }

  get setup(): Setup {
    const { presets, packs, draws, startFen, startNumber } = this.opened
    return { presets, packs, draws, startFen, startNumber }
  }

  /** For asking only: a change must go through this class, or the save would miss it. */
  get chess(): Pick<Game, 'hash' | 'history' | 'result' | 'turn'> {
    return this.game
  }

  get uciMoves(): string[] {
    return this.moves.map(({ uci }) => uci)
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
    if (this.ending) applyEnding(this.game, this.ending)
  }

  play(move: string): Delta {
    try {
      const { uci, san } = this.game.play(move)
      this.moves.push({ uci, san })
      return { uci, san, changes: this.game.lastChanges() }
    } catch (cause) {
      if (!(cause instanceof RulesError)) throw cause
      throw new Error(`That move was not played, and the game is as it was. ${cause.message}`, {
        cause,
      })
    }
  }

  undo(): void {
    this.game.undo()
    if (this.ending) this.ending = null
    else this.moves.pop()
  }

  resign(by: Colour): void {
    this.end({ type: 'resignation', by })
  }

  agreeDraw(): void {
    this.end({ type: 'agreement' })
  }

  toSave(now: Date): Save {
    return {
      ...this.opened,
      updatedAt: now.toISOString(),
      moves: this.moves,
      ending: this.ending,
      seat: this.seat,
      room: this.room,
      finalFen: this.game.fen(),
      outcome: this.game.result(),
    }
  }

  view(): GameView {
    const history = this.game.history()
    const last = history.at(-1)
    return {
      ...viewPosition(this.game),
      id: this.id,
      rules: this.ruleInfos,
      startNumber: this.opened.startNumber ?? null,
      legalMoves: this.game.legalMoves(),
      lastMove: last ? { from: last.from, to: last.to } : null,
      lastMoveMarkers: last?.markers ?? [],
      plies: history.map(({ san, colour }) => ({ san, colour })),
      firstMoveNumber: firstMoveNumber(this.opened.startFen),
      captured: history.flatMap((move) => move.removed),
      outcome: this.game.result(),
      outcomeDetails: this.game.explainResult().map(({ text }) => text),
      canUndo: !this.isBlank,
      seat: this.seat ?? null,
      readOnlyReason: null,
    }
  }

  private end(ending: Ending): void {
    applyEnding(this.game, ending)
    this.ending = ending
  }
}

/** A position under the rules of a save. */
export function gameAt({ presets, packs, draws }: Setup, fen: string): Game {
  return new Game({ presets, packs, draws, fen })
}

function applyEnding(game: Game, ending: Ending): void {
  if (ending.type === 'resignation') game.resign(ending.by)
  else game.agreeDraw()
}
