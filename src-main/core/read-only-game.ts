import { gameAt } from './live-game'
import { firstMoveNumber } from './move-numbers'
import type { Save } from './saves/save-format'
import type { GameView } from './view'

/** A save that no longer replays, shown from its recorded SAN and final position. Never written. */
export class ReadOnlyGame {
  readonly id: string
  private readonly recorded: GameView

  constructor(save: Save, reason: string) {
    const position = gameAt(save, save.finalFen)
    const turn = position.turn()
    const lastMover = turn === 'white' ? 'black' : 'white'
    this.id = save.id
    this.recorded = {
      id: save.id,
      pieces: position.pieces(),
      turn,
      legalMoves: [],
      lastMove: null,
      checkedSquares: position.checkedSquares(),
      plies: save.moves.map(({ san }, ply) => ({
        san,
        colour: (save.moves.length - ply) % 2 === 1 ? lastMover : turn,
      })),
      firstMoveNumber: firstMoveNumber(save.startFen),
      captured: [],
      outcome: save.outcome,
      canUndo: false,
      readOnlyReason: reason,
    }
  }

  view(): GameView {
    return this.recorded
  }
}
