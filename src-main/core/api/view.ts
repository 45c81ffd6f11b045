import type {
  Colour,
  Description,
  GameResult,
  KindPoints,
  Marker,
  Move,
  Neutral,
  PackInfo,
  Piece,
  Role,
  Roll,
  SquareName,
  Status,
  VariantInfo,
} from '@paratype/chess'
import type { Preferences, Proposal, TimeControl } from './schemas'

/** One step: a move, or a pick. */
export interface PlyView {
  readonly uci: string
  readonly san: string
  /** As on a score sheet, where White's turn and Black's reply share a number. */
  readonly number: number
  readonly colour: Colour
  /** The same side's turn went on after it. */
  readonly continues?: true | undefined
  /** What followed it. */
  readonly rolls?: readonly Roll[] | undefined
  /** SAN writes a pass as a move of a piece to its own square. */
  readonly isPass?: true
  /** What the step picked its square for, if it is a pick. */
  readonly pick?: Role
  /** Where the piece stands, if it struck its target and did not capture it. */
  readonly striker?: SquareName
  /** What moved and what it became, in a game whose SAN has one letter for several kinds. */
  readonly roles?: readonly [Role, Role]
  readonly comment?: string | undefined
  /** The mover's time after the move. */
  readonly clockMs?: number | undefined
  /** PGN's annotations: 1 to 6 are !, ?, !!, ??, !? and ?!. */
  readonly nags?: readonly number[] | undefined
  /** What could have been played in its place. */
  readonly variations?: readonly VariationView[] | undefined
  /** The player has added it to a variation, and may take it back. */
  readonly isAdded?: true | undefined
}

export interface VariationView {
  /** Before its first step. */
  readonly comment?: string | undefined
  readonly plies: readonly PlyView[]
}

export interface PositionView {
  readonly description: Description
  /** What each kind is worth, as a hint. */
  readonly points: readonly KindPoints[]
  readonly pieces: readonly Piece[]
  readonly neutrals: readonly Neutral[]
  readonly turn: Colour
  readonly checkedSquares: readonly SquareName[]
  /** Those, and the squares of attacked kings where the rules have no check. */
  readonly attackedSquares: readonly SquareName[]
  /** Moving a king onto its partner asks for that castling, whose UCI ends in `to`. It is `null` once the right is lost. */
  readonly castlings: readonly { king: SquareName; rook: SquareName; to: SquareName | null }[]
  readonly markers: readonly Marker[]
  readonly statuses: readonly Status[]
  /** `null` if the rules have no pockets. */
  readonly pockets: readonly Pick<Piece, 'colour' | 'role'>[] | null
}

/** A game as it stood after some move. */
export interface MomentView extends PositionView {
  readonly fen: string
  /** What is wanted now, unless that is simply the turn's one move. */
  readonly prompt: string | null
  /** This turn's. */
  readonly rolls: readonly Roll[]
  readonly lastMove: Pick<Move, 'from' | 'to'> | null
  /** The squares of the steps before it in the same turn. */
  readonly earlierSquares?: readonly SquareName[]
  /** What the last move did in passing, such as an explosion. */
  readonly lastMoveMarkers: readonly Marker[]
  readonly captured: readonly Piece[]
}

export interface PastView extends MomentView {
  /** Those with which a variation can start or go on. */
  readonly legalMoves: readonly Move[]
  /** How a variation ends, if it ends here. */
  readonly result: GameResult | null
  /** What the clocks read after that move, in milliseconds. */
  readonly timeLeft?: Readonly<Record<Colour, number>>
}

export interface GameView extends MomentView {
  readonly id: string
  readonly name: string | null
  readonly players: Readonly<Record<Colour, string | null>>
  /** The comment before the first move. */
  readonly comment: string | null
  /** A built-in one other than chess. */
  readonly variant: VariantInfo | null
  /** The presets and packs, after any pack that is the variant. */
  readonly rules: readonly PackInfo[]
  /** Which start the game had, if its rules have many. */
  readonly startNumber: number | null
  /** It began from a position other than the rules' own start. */
  readonly isSetUp?: boolean
  readonly legalMoves: readonly Move[]
  /** What was rolled before the first step. */
  readonly openingRolls: readonly Roll[]
  readonly plies: readonly PlyView[]
  /** The rules' own sentences on what gives check. */
  readonly checkDetails: readonly string[]
  readonly outcome: GameResult | null
  /** The rules' own sentences on why the game ended. */
  readonly outcomeDetails: readonly string[]
  readonly canUndo: boolean
  readonly canRedo: boolean
  /** A move made while looking back starts a variation. */
  readonly canVary: boolean
  /** The imported or finished game that this one goes on from. */
  readonly copyOf: string | null
  /** The colour that this player has, or last had, in a room. */
  readonly seat: Colour | null
  /** Why the game can be looked at but not played, if that is so. */
  readonly readOnlyReason: string | null
}

export interface ClockView {
  readonly control: TimeControl
  /** Milliseconds, as of this view. */
  readonly left: Readonly<Record<Colour, number>>
  readonly running: Colour | null
  /** It can be resumed, which a game that is shared with a friend never can. */
  readonly paused: boolean
}

export interface OfferView {
  readonly kind: Proposal
  readonly by: Colour
  /** The first step that a takeback would undo. */
  readonly ply: number
  /** This player has accepted it, and the opponent has yet to hear. */
  readonly isAccepted: boolean
}

export interface RoomView {
  readonly code: string
  readonly role: 'host' | 'guest'
  readonly colour: Colour
  /**
   * A host's `waiting` comes before the game. `offline` is this player's connection and
   * `opponent-away` the other's; in both, a move can still be made, until the game is `adjourned`.
   * It is `deserted` once the opponent has left for good.
   */
  readonly status: 'waiting' | 'playing' | 'opponent-away' | 'offline' | 'adjourned' | 'deserted'
  /** When the game is adjourned unless both are back, in milliseconds since 1970. */
  readonly deadline: number | null
  /** What keeps the two apart, if it is more than the opponent's absence. */
  readonly problem: string | null
  readonly canClaim: boolean
  /** The guest has gone without making a move, and the host may let someone else in. */
  readonly canFreeSeat: boolean
  readonly offer: OfferView | null
  /** The move to play as soon as the opponent's turn has passed, if it is legal then. In UCI, or as typed. */
  readonly premove: string | null
  /** What is drawn only when a guest comes. Until then, the game on the board is a stand-in. */
  readonly undrawn: 'rolls' | 'start' | null
  /** This player has yet to move since the two sat down. */
  readonly isFresh: boolean
  /** No clock runs until each player has finished a turn. */
  readonly clockWaits: boolean
  /** In points, once a game of this room has ended. */
  readonly score: { readonly own: number; readonly theirs: number } | null
  /** For a host: links that open the room in a browser, best first. */
  readonly invites: readonly string[]
  /** The same on both sides while they are in step. */
  readonly hash: string
}

export interface LobbyView {
  /** The room that is being opened or joined. The game on the board has nothing to do with it yet. */
  readonly arrival: Pick<RoomView, 'role' | 'code'> | null
  /** What is in its way, or why the last one failed. */
  readonly error: string | null
  readonly relay: string | null
  /** The relay was set from outside the app, so the setting has no effect. */
  readonly relayIsFixed: boolean
  readonly canHostOnLan: boolean
}

export interface Notice {
  readonly id: number
  readonly text: string
  /** It speaks of the game on the board, and is shown only beside that. */
  readonly isOfBoard?: true
}

/** Everything that the window draws, as plain JSON. */
export interface AppView {
  /** Rises with every change, so that a view that arrives late can be told from a new one. */
  readonly revision: number
  readonly version: string
  readonly preferences: Preferences
  readonly game: GameView
  /** Another tab owns the game. This one follows it, until the player plays here. */
  readonly isElsewhere: boolean
  readonly clock: ClockView | null
  readonly room: RoomView | null
  readonly lobby: LobbyView
  /** The game that "New game" just replaced, until the new one gets under way. */
  readonly previousGameId: string | null
  /** Why the latest changes are not stored, for as long as they are not. */
  readonly saveFailure: string | null
  readonly notices: readonly Notice[]
}
