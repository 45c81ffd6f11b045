import { Game, type Colour } from '@paratype/chess'
import { firstMoveNumber } from './move-numbers'
import { SAVE_VERSION, type Ending, type Save } from './saves/save-format'
import type { GameView } from './view'

/** A game that can be played, together with the parts of its save that the rules do not know. */
export class LiveGame {
  private readonly moves: Save['moves']
  private ending: Ending | null

  private constructor(
    private readonly game: Game,
    private readonly opened: Save,
  ) {
    this.moves = [...opened.moves]
    this.ending = opened.ending
  }

  static start(id: string, now: Date): LiveGame {
    const game = new Game()
    return new LiveGame(game, {
      version: SAVE_VERSION,
      id,
      createdAt: now.toISOString(),
      updatedAt: now.toISOString(),
      presets: [],
      packs: [],
      draws: 'automatic',
      startFen: game.startFen,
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

  /** Whether nothing has happened yet. */
  get isBlank(): boolean {
    return this.moves.length === 0 && this.ending === null
  }

  play(uci: string): void {
    const played = this.game.play(uci)
    this.moves.push({ uci: played.uci, san: played.san })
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
      finalFen: this.game.fen(),
      outcome: this.game.result(),
    }
  }

  view(): GameView {
    const history = this.game.history()
    const last = history.at(-1)
    return {
      id: this.id,
      pieces: this.game.pieces(),
      turn: this.game.turn(),
      legalMoves: this.game.legalMoves(),
      lastMove: last ? { from: last.from, to: last.to } : null,
      checkedSquares: this.game.checkedSquares(),
      plies: history.map(({ san, colour }) => ({ san, colour })),
      firstMoveNumber: firstMoveNumber(this.opened.startFen),
      captured: history.flatMap((move) => move.removed),
      outcome: this.game.result(),
      canUndo: !this.isBlank,
      readOnlyReason: null,
    }
  }

  private end(ending: Ending): void {
    applyEnding(this.game, ending)
    this.ending = ending
  }
}

/** A position under the rules of a save. */
export function gameAt({ presets, packs, draws }: Save, fen: string): Game {
  return new Game({ presets, packs, draws, fen })
}

function applyEnding(game: Game, ending: Ending): void {
  if (ending.type === 'resignation') game.resign(ending.by)
  else game.agreeDraw()
}
