export type Colour = 'white' | 'black'
export const COLOURS: readonly Colour[] = ['white', 'black']
/** A kind of piece, such as `pawn` or `archbishop`. */
export type Role = string
/** `a1` to `l12`. */
export type SquareName = string

export type Wing = 'king' | 'queen'

export interface Piece {
  /** The same from move to move, through promotion and undo. */
  readonly id: number
  readonly colour: Colour
  readonly role: Role
  readonly square: SquareName
}

/** A piece of neither side, such as the duck. */
export interface Neutral {
  readonly role: Role
  readonly square: SquareName
}

export interface Move {
  readonly uci: string
  readonly role: Role
  /** `null` for a piece that enters the board. A pass goes from a square to the same one. */
  readonly from: SquareName | null
  readonly to: SquareName
  /** For a drop, the other face that the piece is dropped with. */
  readonly promotion: Role | null
  /** The piece that enters on `from`, if one does. */
  readonly gate?: Role
  /** Castling that gates on the rook's square is written from there. This is its UCI without the gate. */
  readonly castling?: string
  /** The step only picks the square `to`, and is written `*@e5`. `role` says what for. */
  readonly isPick?: true
}

/** What chance has decided, or another event that is no player's step. */
export interface Roll {
  readonly text: string
  /** The kinds of piece that dice show, one for each die. */
  readonly roles: readonly Role[]
  /** Where it struck. */
  readonly squares: readonly SquareName[]
}

export interface PlayedMove extends Move {
  readonly san: string
  readonly colour: Colour
  /** The pieces that the move took off the board. */
  readonly removed: readonly Piece[]
  /** What the move shows for a moment, such as an explosion. */
  readonly markers: readonly Marker[]
  /** It attacked a piece and did not capture it, as under hit points. SAN writes it as a capture. */
  readonly isStrike?: true
  /** The turn went on after this step. */
  readonly continues?: true
  /** What followed the step, if anything did. */
  readonly rolls?: readonly Roll[]
}

export interface GameResult {
  readonly winner: Colour | null
  readonly reason: string
}

/** With `claim`, repetition, 50 moves and material never end a game by themselves. */
export type DrawMode = 'automatic' | 'claim'

export interface Reason {
  /** The production whose sentence this is, or `notation` if the text names no one move. */
  readonly rule: string
  readonly text: string
  /** Set on the reason why a move is legal, if only this preset or pack makes it so. */
  readonly pack?: string
  /** The squares that the text speaks of. */
  readonly squares: readonly SquareName[]
}

export const SHAPES = [
  'tint',
  'block',
  'ring',
  'badge',
  'pips',
  'dim',
  'edge-left',
  'edge-right',
  'burst',
] as const
export const TONES = ['grey', 'red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const

/** Something that a production wants drawn on a square, or on the piece there. */
export interface Marker {
  readonly square: SquareName
  readonly shape: (typeof SHAPES)[number]
  readonly tone: (typeof TONES)[number]
  /** A few characters to draw. For `pips`, a fraction such as `2/3`. */
  readonly text: string
  /** What it means, for a tooltip or a screen reader. */
  readonly label: string
}

/** A line of text to show beside a player. */
export interface Status {
  readonly colour: Colour
  readonly text: string
}

export interface Explanation {
  readonly legal: boolean
  /** At least one, the most useful first. */
  readonly reasons: readonly Reason[]
}
