import type { Colour, Move, SquareName } from '@paratype/chess'
import { create } from 'zustand'
import { ask, onPositionChange, send, showRefusal, useCore } from '../bridge/core-store'
import { hasBegun, isMidGame, premoverIn } from '../bridge/room-phase'
import { isTravelling, shownGame, shownPlace, useTravel } from '../history/travel-store'
import { playShown } from '../history/variation-moves'
import { opposite } from '../pieces/colours'
import { kindOf } from '../pieces/kinds'
import { castlingOn, isPocketSlot, movesOn, named, type Origin, type Route } from './routes'
import { picksIn } from './standing-moves'

/** What stands for the origin of a pick, as it is written. */
const PICK = '*@'

export interface RefusedMove {
  readonly text: string
  readonly squares: readonly SquareName[]
  /** As it was tried, or `null` if the player has named no target or no rule is at stake. */
  readonly move: string | null
}

interface BoardState {
  readonly bottom: Colour
  /**
   * While the inspector is asking which square to show, a press may pick a piece up but finishes no
   * move.
   */
  readonly pressesOnlyLook: boolean
  readonly selected: Origin | null
  /** The moves between which the player has yet to choose, all on one route. */
  readonly choices: readonly Move[] | null
  /** A dragged piece rests where it was dropped until the core has answered. */
  readonly dropped: Route | null
  /** A move from one square to another that the core has yet to answer. */
  readonly sent: Route | null
  /** A piece that the player reached for and may not pick up. The next square completes the try. */
  readonly touched: SquareName | null
  readonly refused: RefusedMove | null
}

const AT_REST = {
  selected: null,
  choices: null,
  dropped: null,
  sent: null,
  touched: null,
  refused: null,
}

export const useBoard = create<BoardState>(() => ({
  bottom: 'white',
  pressesOnlyLook: false,
  ...AT_REST,
}))

// A half-made move means nothing in another position, but a piece picked up for a premove stays in hand.
onPositionChange(() => {
  const { selected } = useBoard.getState()
  const { view } = useCore.getState()
  const staysInHand =
    isMidGame(view) &&
    selected &&
    !wantedPick() &&
    (isPocketSlot(selected) || colourOn(selected) === view?.room?.colour)
  useBoard.setState({ ...AT_REST, selected: staysInHand ? selected : null })
})
useTravel.subscribe(({ past }, before) => past !== before.past && cancelMove())

export function turnBoardTo(bottom: Colour): void {
  useBoard.setState({ bottom })
}

export function flipBoard(): void {
  useBoard.setState(({ bottom }) => ({ bottom: opposite(bottom), refused: null }))
}

export function setPressesOnlyLook(pressesOnlyLook: boolean): void {
  useBoard.setState({ pressesOnlyLook })
}

export function cancelMove(): void {
  useBoard.setState(AT_REST)
}

export function dismissRefusedMove(): void {
  useBoard.setState({ touched: null, refused: null })
}

export function selectOrigin(selected: Origin): void {
  useBoard.setState({ ...AT_REST, selected })
}

/**
 * Moves the selected piece to the square, or else selects what stands on it, or else says why not.
 * A press that `repeats` the one before is no pick: that one may have made the move that calls for it.
 */
export async function pressSquare(square: SquareName, repeats = false): Promise<void> {
  if (isTravelling()) return
  if (isOnlyLookingBack()) return useBoard.getState().pressesOnlyLook ? undefined : refuseInPast()
  if (useBoard.getState().pressesOnlyLook) {
    const mover = premover() ?? shownGame()?.turn
    return colourOn(square) === mover ? selectOrigin(square) : cancelMove()
  }
  if (premover()) return pressOutOfTurn(square)
  if (wantedPick()) return repeats ? undefined : pressForPick(square)
  const { selected, touched } = useBoard.getState()
  const moves = selected && selected !== square ? movesOf({ from: selected, to: square }) : []
  if (moves.length > 0) return playOneOf(moves)
  const game = shownGame()
  const isPlayable = game && game.legalMoves.length > 0
  if (isPlayable && colourOn(square) === game.turn) {
    selectOrigin(square)
    // The player may have meant to castle, or only to take up the rook instead.
    if (selected && castlingOn(game, { from: selected, to: square }))
      await explain({ from: selected, to: square })
    return
  }
  const from = selected ?? (colourOn(square) ? square : touched)
  return from ? refuse({ from, to: square }) : cancelMove()
}

/** Lets go of the selected piece, or asks about a move that it can make where it stands. */
export async function pressSelectedAgain(): Promise<void> {
  const { selected, pressesOnlyLook } = useBoard.getState()
  if (selected && !pressesOnlyLook && wantedPick()) return pick(selected, null)
  const moves = selected && !pressesOnlyLook ? movesOf({ from: selected, to: selected }) : []
  // Even one is asked about, since the player may only have meant to let go.
  useBoard.setState({ ...AT_REST, choices: moves.length > 0 ? moves : null })
}

export async function dropPiece(route: Route): Promise<void> {
  if (premover()) return setPremove(route)
  if (wantedPick()) return pick(route.to, route)
  const moves = movesOf(route)
  if (moves.length === 0) return refuse(route)
  useBoard.setState({ dropped: asNamed(route) })
  return playOneOf(moves)
}

export async function playMove({ uci, from, to, castling }: Move): Promise<void> {
  if (premover()) {
    cancelMove()
    return send({ type: 'premove', uci })
  }
  const game = shownGame()
  // Under a preset or a pack a capturer may stay where it is, and no king stays on its rook.
  const mayStay = colourOn(to) && (game?.rules.length || colourOn(to) === game?.turn)
  const sent = from && !castling && !mayStay ? { from, to } : null
  useBoard.setState({ selected: null, choices: null, sent })
  await playShown(uci)
  cancelMove()
}

export async function cancelPremove(): Promise<void> {
  cancelMove()
  if (useCore.getState().view?.room?.premove) await send({ type: 'premove', uci: null })
}

/** The board shows the past of a game under way, where no move can be made. */
export const isOnlyLookingBack = (): boolean =>
  useTravel.getState().wanted !== null && !shownGame()?.canVary

function refuseInPast(): void {
  const text = 'You are looking back. To move, choose Back to now or Play from here.'
  useBoard.setState({ refused: { text, squares: [], move: null } })
}

const premover = (): Colour | null => premoverIn(useCore.getState().view)

function wantedPick(): Move | undefined {
  const game = shownGame()
  return game && picksIn(game)[0]
}

/** The piece that the pick is named for can be taken up and carried, though a press on its new square is enough. */
async function pressForPick(square: SquareName): Promise<void> {
  const neutral = shownGame()?.neutrals.find((one) => one.square === square)
  const isCarried = neutral?.role === wantedPick()?.role && !pickOn(square)
  return isCarried ? selectOrigin(square) : pick(square, null)
}

const pickOn = (square: SquareName): Move | undefined =>
  shownGame()?.legalMoves.find(({ to }) => to === square)

function pick(square: SquareName, dropped: Route | null): Promise<void> {
  const move = pickOn(square)
  if (!move) return refuse({ from: PICK, to: square })
  useBoard.setState({ dropped })
  return playMove(move)
}

/** Any square will do as a target. Whether the move is legal is known only when its turn comes. */
async function pressOutOfTurn(square: SquareName): Promise<void> {
  const { selected, touched } = useBoard.getState()
  const game = shownGame()
  const castles = game && selected && castlingOn(game, { from: selected, to: square })?.to
  if (colourOn(square) === premover() && !castles) return selectOrigin(square)
  if (selected) return setPremove({ from: selected, to: square })
  const from = colourOn(square) ? square : touched
  if (!from || useCore.getState().view?.room?.premove) return cancelPremove()
  // The core would have no refusal to give: the rules allow this move, only not to this player.
  const refused = { text: `The piece on ${from} is your opponent's.`, squares: [from], move: null }
  useBoard.setState({ touched: from === square ? from : null, refused })
}

function refuse(route: Route): Promise<void> {
  cancelMove()
  return explain(route)
}

/** Asks the rules why a move is illegal. A route to its own square is a piece only touched. */
async function explain({ from, to }: Route): Promise<void> {
  const { game, room } = useCore.getState().view ?? {}
  if (!game || game.readOnlyReason || (room && !hasBegun(room))) return
  const move = uciOf({ from, to })
  const before = useBoard.getState()
  const { answer, refusal } = await ask({ type: 'explain-move', move, ...shownPlace() })
  // The opponent may have moved meanwhile.
  if (useBoard.getState() !== before) return
  if (!answer) return showRefusal(refusal)
  const [reason] = answer.reasons
  if (answer.legal || !reason) return
  const squares = reason.squares.length > 0 ? reason.squares : [to]
  useBoard.setState({
    touched: from === to ? from : null,
    refused: { text: reason.text, squares, move: from === to ? null : move },
  })
}

function asNamed(route: Route): Route {
  const game = shownGame()
  return game ? named(game, route) : route
}

function uciOf(route: Route): string {
  const { from, to } = asNamed(route)
  const description = shownGame()?.description
  if (!description || !isPocketSlot(from)) return from + to
  return `${kindOf(description, from.slice(1)).letter}@${to}`
}

/** A piece that must promote is queened unasked. One that is free to promote or gate has no usual choice. */
async function setPremove(route: Route): Promise<void> {
  cancelMove()
  const before = useBoard.getState()
  const { answer: moves = [] } = await ask({ type: 'premove-choices', ...asNamed(route) })
  const isOptional = moves.length > 1 && moves.some(({ promotion, gate }) => !promotion && !gate)
  if (isOptional && useBoard.getState() === before) return useBoard.setState({ choices: moves })
  return send({ type: 'premove', uci: uciOf(route) })
}

function colourOn(origin: Origin): Colour | undefined {
  return shownGame()?.pieces.find(({ square }) => square === origin)?.colour
}

async function playOneOf(moves: readonly Move[]): Promise<void> {
  const [only] = moves
  if (only && moves.length === 1) return playMove(only)
  useBoard.setState({ selected: null, choices: moves })
}

function movesOf(route: Route): Move[] {
  const game = shownGame()
  return game ? movesOn(game, route) : []
}
