import { moveNumbering } from '@paratype/chess'
import type { GameView } from '../api/view'
import { describeRules, type ChosenRules } from '../rules/chosen-rules'
import type { Save } from '../saves/save-format'
import { viewPosition } from './game-view'
import { gameAt } from './live-game'

/** A save that no longer replays, shown from its recorded SAN and final position. Never written. */
export class ReadOnlyGame {
  readonly id: string
  readonly rules: ChosenRules
  private readonly recorded: GameView

  constructor(
    private readonly save: Save,
    reason: string,
  ) {
    const position = gameAt(save, save.finalFen)
    const turn = position.turn()
    const lastMover = turn === 'white' ? 'black' : 'white'
    const numberOf = moveNumbering(save.startFen)
    this.id = save.id
    this.rules = { presets: save.presets, packs: save.packs }
    this.recorded = {
      ...viewPosition(position),
      id: save.id,
      name: save.name ?? null,
      players: save.players,
      comment: save.comment ?? null,
      fen: save.finalFen,
      canRedo: false,
      copyOf: null,
      rules: describeRules(save),
      startNumber: save.startNumber ?? null,
      legalMoves: [],
      lastMove: null,
      lastMoveMarkers: [],
      plies: save.moves.map(({ san }, ply) => ({
        san,
        number: numberOf(ply).number,
        colour: (save.moves.length - ply) % 2 === 1 ? lastMover : turn,
      })),
      captured: [],
      outcome: save.outcome,
      checkDetails: [],
      outcomeDetails: [],
      canUndo: false,
      seat: save.seat ?? null,
      readOnlyReason: reason,
    }
  }

  toSave(): Save {
    return this.save
  }

  view(): GameView {
    return this.recorded
  }
}
