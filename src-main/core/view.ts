import type { Colour, GameResult, Move, Piece, SquareName } from '@paratype/chess'

export interface PlyView {
  readonly san: string
  readonly colour: Colour
}

export interface GameView {
  readonly id: string
  readonly pieces: readonly Piece[]
  readonly turn: Colour
  readonly legalMoves: readonly Move[]
  readonly lastMove: Pick<Move, 'from' | 'to'> | null
  readonly checkedSquares: readonly SquareName[]
  readonly plies: readonly PlyView[]
  readonly firstMoveNumber: number
  readonly captured: readonly Piece[]
  readonly outcome: GameResult | null
  readonly canUndo: boolean
  /** Why the game can be looked at but not played, if that is so. */
  readonly readOnlyReason: string | null
}

export interface Notice {
  readonly id: number
  readonly text: string
}

/** Everything that the window draws, as plain JSON. */
export interface AppView {
  /** Rises with every change, so that a view that arrives late can be told from a new one. */
  readonly revision: number
  readonly game: GameView
  /** The game that "New game" just replaced, until the new one gets under way. */
  readonly previousGameId: string | null
  /** Why the latest changes are not stored, for as long as they are not. */
  readonly saveFailure: string | null
  readonly notices: readonly Notice[]
}
