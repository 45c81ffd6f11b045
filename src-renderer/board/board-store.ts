import type { Colour, Move, Role, SquareName } from '@paratype/chess'
import { create } from 'zustand'
import { useTravel } from '../history/travel-store'
import { opposite } from '../pieces/colours'
import { isMidGame } from '../room/room-phase'
import { onPositionChange, send, useCore } from '../shell/core-store'

/** Where a move begins: a square, or a slot in the pocket of the side to move. */
export type Origin = string

export const pocketSlot = (role: Role): Origin => `@${role}`
export const originOf = ({ from, role }: Move): Origin => from ?? pocketSlot(role)

export interface Route {
  readonly from: Origin
  readonly to: SquareName
}

interface BoardState {
  readonly bottom: Colour
  readonly selected: Origin | null
  /** The moves between which the player has yet to choose, all on one route. */
  readonly choices: readonly Move[] | null
  /** A dragged piece rests where it was dropped until the core has answered. */
  readonly dropped: Route | null
}

const AT_REST = { selected: null, choices: null, dropped: null }

export const useBoard = create<BoardState>(() => ({ bottom: 'white', ...AT_REST }))

// A half-made move means nothing in another position, but a piece picked up for a premove stays in hand.
onPositionChange(() => {
  const { selected } = useBoard.getState()
  const { view } = useCore.getState()
  const staysInHand = isMidGame(view) && selected && colourOn(selected) === view?.room?.colour
  useBoard.setState({ ...AT_REST, selected: staysInHand ? selected : null })
})
useTravel.subscribe(cancelMove)

export function turnBoardTo(bottom: Colour): void {
  useBoard.setState({ bottom })
}

export function flipBoard(): void {
  useBoard.setState(({ bottom }) => ({ bottom: opposite(bottom) }))
}

export function cancelMove(): void {
  useBoard.setState(AT_REST)
}

export function selectOrigin(selected: Origin): void {
  useBoard.setState({ ...AT_REST, selected })
}

/** Moves the selected piece to the square if it can go there, or else selects what stands on it. */
export async function pressSquare(square: SquareName): Promise<void> {
  if (useTravel.getState().wanted !== null) return
  if (premover()) return pressOutOfTurn(square)
  const { selected } = useBoard.getState()
  const moves = selected ? movesOn({ from: selected, to: square }) : []
  if (moves.length > 0) return playOneOf(moves)
  const game = useCore.getState().view?.game
  const isPlayable = game && game.legalMoves.length > 0
  const isOwn = isPlayable && colourOn(square) === game.turn
  useBoard.setState({ ...AT_REST, selected: isOwn ? square : null })
}

export async function dropPiece(route: Route): Promise<void> {
  if (premover()) return setPremove(route)
  const moves = movesOn(route)
  if (moves.length === 0) return cancelMove()
  useBoard.setState({ dropped: route })
  return playOneOf(moves)
}

export async function playMove({ uci }: Move): Promise<void> {
  useBoard.setState({ selected: null, choices: null })
  await send({ type: 'move', uci })
  cancelMove()
}

export async function cancelPremove(): Promise<void> {
  cancelMove()
  if (useCore.getState().view?.room?.premove) await send({ type: 'premove', uci: null })
}

/** This player's colour, while the opponent in a room is thinking. */
function premover(): Colour | null {
  const { view } = useCore.getState()
  const colour = view?.room?.colour ?? null
  return isMidGame(view) && view?.game.turn !== colour ? colour : null
}

/** Any square will do as a target. Whether the move is legal is known only when its turn comes. */
async function pressOutOfTurn(square: SquareName): Promise<void> {
  const { selected } = useBoard.getState()
  if (colourOn(square) === premover()) return selectOrigin(square)
  return selected ? setPremove({ from: selected, to: square }) : cancelPremove()
}

function setPremove({ from, to }: Route): Promise<void> {
  cancelMove()
  return send({ type: 'premove', uci: from + to })
}

function colourOn(origin: Origin): Colour | undefined {
  return useCore.getState().view?.game.pieces.find(({ square }) => square === origin)?.colour
}

async function playOneOf(moves: readonly Move[]): Promise<void> {
  const [only] = moves
  if (only && moves.length === 1) return playMove(only)
  useBoard.setState({ selected: null, choices: moves })
}

function movesOn({ from, to }: Route): Move[] {
  const legalMoves = useCore.getState().view?.game.legalMoves ?? []
  return legalMoves.filter((move) => originOf(move) === from && move.to === to)
}
