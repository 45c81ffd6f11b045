import { Game, RulesError, type Colour, type PackInfo } from '@paratype/chess'
import { firstMoveNumber } from './move-numbers'
import { viewPosition } from './position-view'
import { describeRules, firstPosition, type ChosenRules } from './rules/chosen-rules'
import { SAVE_VERSION, type Ending, type Save } from './saves/save-format'
import type { GameView } from './view'

/** A game that can be played, together with the parts of its save that the rules do not know. */
export class LiveGame {
  private readonly moves: Save['moves']
  private readonly ruleInfos: readonly PackInfo[]
  private ending: Ending | null

  private constructor(
    private readonly game: Game,
    private readonly opened: Save,
  ) {
    this.moves = [...opened.moves]
    this.ruleInfos = describeRules(opened)
    this.ending = opened.ending
  }

  static start(id: string, now: Date, rules: ChosenRules): LiveGame {
    const game = firstPosition(rules)
    return new LiveGame(game, {
      version: SAVE_VERSION,
      id,
      createdAt: now.toISOString(),
      updatedAt: now.toISOString(),
      presets: [...rules.presets],
      packs: [...rules.packs],
      draws: 'automatic',
      startFen: game.startFen,
      startNumber: rules.startNumber,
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

  play(uci: string): void {
    try {
      const played = this.game.play(uci)
      this.moves.push({ uci: played.uci, san: played.san })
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
