import { moveNumbering } from '@paratype/chess'
import type { GameView } from '../api/view'
import type { ReadyRules } from '../rules/chosen-rules'
import type { Save } from '../saves/save-format'
import { viewPosition } from './game-view'

/** A save that no longer replays, shown from its recorded SAN and final position. Never written. */
export class ReadOnlyGame {
  readonly id: string
  readonly view: GameView

  constructor(
    private readonly save: Save,
    readonly rules: ReadyRules,
    reason: string,
  ) {
    const position = rules.start({ draws: save.draws, fen: save.finalFen, seed: save.seed })
    const numberOf = moveNumbering(save.startFen, save.moves)
    this.id = save.id
    this.view = {
      ...viewPosition(position),
      id: save.id,
      name: save.name ?? null,
      players: save.players,
      comment: save.comment ?? null,
      fen: save.finalFen,
      prompt: null,
      // What the final position would roll now is not what was rolled then.
      rolls: [],
      openingRolls: [],
      canRedo: false,
      canVary: false,
      copyOf: null,
      variant: rules.variant,
      rules: rules.infos,
      startNumber: save.startNumber ?? null,
      legalMoves: [],
      lastMove: null,
      lastMoveMarkers: [],
      plies: save.moves.map(({ uci, san, continues }, ply) => ({
        uci,
        san,
        continues,
        ...numberOf(ply),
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
}
