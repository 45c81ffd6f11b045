// What a player can do to an arrangement. Whether the result is possible is for the rules to say.
import type { Arrangement, Colour, Right, Role, SquareName } from '@paratype/chess'

/** A piece of one side, or with no colour a neutral one. */
export interface Figure {
  readonly role: Role
  readonly colour?: Colour
  readonly promoted?: boolean
}

export const isSameFigure = (one: Figure | undefined, other: Figure): boolean =>
  one?.role === other.role && one.colour === other.colour

export const figureOn = ({ board, neutrals }: Arrangement, at: SquareName): Figure | undefined =>
  [...board, ...neutrals].find(({ square }) => square === at)

/** Counts towards a draw belong to the moves that led to a position, and so end with it. */
const NO_COUNTS = { halfmoves: 0, countLimit: 0 }

const START_OF_TURN = { made: 0, owed: [] }

export function removed(from: Arrangement, at: SquareName): Arrangement {
  return {
    ...from,
    ...NO_COUNTS,
    board: from.board.filter(({ square }) => square !== at),
    neutrals: from.neutrals.filter(({ square }) => square !== at),
  }
}

export function placed(on: Arrangement, figure: Figure, square: SquareName): Arrangement {
  const { role, colour, promoted = false } = figure
  const rest = removed(on, square)
  return colour
    ? { ...rest, board: [...rest.board, { role, colour, square, promoted }] }
    : { ...rest, neutrals: [...rest.neutrals, { role, square }] }
}

export function moved(on: Arrangement, from: SquareName, to: SquareName): Arrangement {
  const figure = figureOn(on, from)
  return figure && from !== to ? placed(removed(on, from), figure, to) : on
}

export function withMarkToggled(on: Arrangement, square: SquareName): Arrangement {
  const figure = figureOn(on, square)
  return figure?.colour ? placed(on, { ...figure, promoted: !figure.promoted }, square) : on
}

export const cleared = ({ turn }: Arrangement): Arrangement => ({
  ...{ board: [], neutrals: [], pockets: [], castling: [], unmoved: [], enPassant: [] },
  ...{ turn, checksGiven: { white: 0, black: 0 }, fullmoves: 1, ...NO_COUNTS, ...START_OF_TURN },
})

export const withTurn = (on: Arrangement, turn: Colour): Arrangement => ({
  ...on,
  ...START_OF_TURN,
  turn,
})

/** `all` is the rights that the position allows, of which one on each wing can be held. */
export function withRightToggled(
  on: Arrangement,
  right: Right,
  all: readonly Right[],
): Arrangement {
  const { colour, wing, square, isHeld } = right
  const wanted = isHeld ? [] : [square]
  // Beside a king that has not moved, a rook that has not either would keep the right to castle.
  const unmoved = on.unmoved.filter((other) => other !== square)
  if (!wing) return { ...on, unmoved: [...unmoved, ...wanted] }
  const isOnWing = (other: SquareName): boolean =>
    all.some((one) => one.square === other && one.colour === colour && one.wing === wing)
  return {
    ...on,
    unmoved,
    castling: [...on.castling.filter((other) => !isOnWing(other)), ...wanted],
  }
}

type Held = Arrangement['pockets'][number]

export const countInPocket = ({ pockets }: Arrangement, kind: Held): number =>
  pockets.filter((held) => isSameFigure(held, kind)).length

export function withPocketed(on: Arrangement, kind: Held, more: number): Arrangement {
  const length = Math.max(0, countInPocket(on, kind) + more)
  const others = on.pockets.filter((held) => !isSameFigure(held, kind))
  return { ...on, pockets: [...others, ...Array.from({ length }, () => kind)] }
}
