import { engineOf } from '../game/engine'
import type { Game } from '../game/game'
import { readPosition } from '../game/position'
import { makeFen } from '../notation/fen'
import { FenError, IllegalMoveError } from '../vocabulary/errors'
import type { PlayedMove } from '../vocabulary/types'

/** In a variation, a side gives up its turn so as to show what the other threatens. */
export const NULL_MOVE = '--'

interface Step {
  readonly uci: string
  /** The game in which it was made. */
  readonly game: Game
}

const marksOf = (game: Game): string =>
  game
    .markers()
    .map((marker) => JSON.stringify(marker))
    .sort()
    .join()

/** A board on which to walk back and forth through a game's variations. */
export class Analysis {
  private current: Game
  private readonly steps: Step[] = []

  /** `start` gives a game of the rules, from its first position or another, that goes on past any draw. */
  constructor(readonly start: (fen?: string) => Game) {
    this.current = start()
  }

  /** Only for asking. After a null move it is a new game, which starts there. */
  get game(): Game {
    return this.current
  }

  /** How many steps lead to the position. */
  get ply(): number {
    return this.steps.length
  }

  /** Makes a step that `play` finds in the game. */
  take(play: (game: Game) => PlayedMove): PlayedMove {
    const game = this.current
    const before = game.history().length
    try {
      const played = play(game)
      this.steps.push({ uci: played.uci, game })
      return played
    } catch (error) {
      if (game.history().length > before) game.undo()
      throw error
    }
  }

  /** Gives `null` for a null move. */
  play(uci: string): PlayedMove | null {
    if (uci !== NULL_MOVE) return this.take((game) => game.play(uci))
    const game = this.current
    this.current = this.withOtherSideToMove()
    this.steps.push({ uci, game })
    return null
  }

  backTo(ply: number): void {
    for (const { uci, game } of this.steps.splice(ply).reverse()) {
      if (uci !== NULL_MOVE) game.undo()
      this.current = game
    }
  }

  /** Takes back and plays no more than it must. */
  goTo(moves: readonly { readonly uci: string }[]): Game {
    const parting = this.steps.findIndex(({ uci }, ply) => uci !== moves[ply]?.uci)
    if (parting >= 0) this.backTo(parting)
    for (const { uci } of moves.slice(this.ply)) this.play(uci)
    return this.current
  }

  private withOtherSideToMove(): Game {
    const game = this.current
    const { rulebook, session } = engineOf(game)
    const description = game.description()
    const refusal = 'A null move is not possible here.'
    // A FEN would lose what a pack or a longer turn remembers.
    if (!rulebook.trusted || description.conventions.includes('turns') || game.result())
      throw new IllegalMoveError(refusal)
    const setup = readPosition(rulebook, session)
    const isBlacks = setup.turn === 'black'
    const turn = isBlacks ? 'white' : 'black'
    const fullmoves = setup.fullmoves + Number(isBlacks)
    try {
      const next = this.start(makeFen({ ...setup, turn, fullmoves, enPassant: [] }, description))
      // What a preset remembers beyond a FEN, such as hit points, shows in its marks.
      if (marksOf(next) !== marksOf(game)) throw new IllegalMoveError(refusal)
      return next
    } catch (cause) {
      throw cause instanceof FenError ? new IllegalMoveError(refusal, { cause }) : cause
    }
  }
}
