import type {
  Colour,
  GameResult,
  Marker,
  Move,
  PackInfo,
  Piece,
  SquareName,
  Status,
} from '@paratype/chess'

export interface PlyView {
  readonly san: string
  readonly colour: Colour
}

export interface PositionView {
  readonly pieces: readonly Piece[]
  readonly turn: Colour
  readonly checkedSquares: readonly SquareName[]
  readonly markers: readonly Marker[]
  readonly statuses: readonly Status[]
  /** `null` if the rules have no pockets. */
  readonly pockets: readonly Pick<Piece, 'colour' | 'role'>[] | null
}

export interface GameView extends PositionView {
  readonly id: string
  readonly rules: readonly PackInfo[]
  /** Which start the game had, if its rules have many. */
  readonly startNumber: number | null
  readonly legalMoves: readonly Move[]
  readonly lastMove: Pick<Move, 'from' | 'to'> | null
  /** What the last move did in passing, such as an explosion. */
  readonly lastMoveMarkers: readonly Marker[]
  readonly plies: readonly PlyView[]
  readonly firstMoveNumber: number
  readonly captured: readonly Piece[]
  readonly outcome: GameResult | null
  /** The rules' own sentences on why the game ended. */
  readonly outcomeDetails: readonly string[]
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
