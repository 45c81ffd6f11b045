// How the steps of a turn are written, by us and by others.
import { engineOf } from '../../game/engine'
import type { Game } from '../../game/game'
import { JOINED_SQUARE } from '../../game/play-turn'
import { PICK } from '../../vocabulary/squares'

const SQUARE = '[a-l]\\d\\d?'
const MOVE_END = `(?<=(?:${SQUARE}(?:=?[A-Z])?|[O0]-[O0])[+#!?]{0,4})`
const PICK_MARK = '(?:\\*?@|Θ|🦆)'

/** Before the duck's square in `e4@e5`, as its inventor writes it. */
export const BEFORE_PICK = `${MOVE_END}(?=${PICK_MARK}${SQUARE})`

/** Books part the moves of a turn as in `d5/Nf6`. */
export const BETWEEN_MOVES = `${MOVE_END}/(?=[A-Z]?[a-l]?\\d?x?${SQUARE}|[O0]-[O0])`

const MARKED_PICK = new RegExp(`^${PICK_MARK}(${SQUARE})[+#!?]{0,4}$`, 'u')

export const isMarkedPick = (word: string): boolean => MARKED_PICK.test(word)

const JOINED_PICK = new RegExp(`^${JOINED_SQUARE}[+#!?]{0,4}$`)

export const hasTurns = (game: Game): boolean => game.description().conventions.includes('turns')

export const hasPicks = (game: Game): boolean =>
  hasTurns(game) && engineOf(game).session.values('pickStep').length > 0

/** Where one word holds several steps under these rules, if it can. */
export function partingsOf(game: Game): RegExp | null {
  if (!hasTurns(game)) return null
  const { conventions, hasGating } = game.description()
  const partings = [
    ...(hasPicks(game) ? [BEFORE_PICK] : []),
    ...(conventions.includes('several-moves') && !hasGating ? [BETWEEN_MOVES] : []),
  ]
  return partings.length > 0 ? new RegExp(partings.join('|'), 'u') : null
}

interface Step {
  readonly word: string
  /** A comma stands before it. */
  readonly isJoined: boolean
}

const squareOf = ({ word, isJoined }: Step): string | undefined =>
  (MARKED_PICK.exec(word) ?? (isJoined ? JOINED_PICK.exec(word) : null))?.[1]

/** The pick that a word stands for, if the game waits for one. */
export function pickMeant(game: Game, step: Step): string | undefined {
  const square = hasTurns(game) && squareOf(step)
  return square && game.legalMoves()[0]?.isPick ? PICK + square : undefined
}

/** Fairy-Stockfish moves the duck even after the move that has ended the game. */
export function isIdlePick(game: Game, step: Step): boolean {
  const square = hasPicks(game) && game.result() && squareOf(step)
  if (!square || game.pieces().some((piece) => piece.square === square)) return false
  const last = game.history().at(-1)
  return last !== undefined && !last.isPick
}

/**
 * Other programs read a move and its picks only as one word. So the notes of all but its last step
 * follow in comments that begin with how many steps back it is, and its glyphs.
 */
export const stepMark = (back: number, nags: readonly number[]): string =>
  `[%step -${[back, ...nags.map((nag) => `$${nag}`)].join(' ')}]`

export function takeStepMark(
  comment: string,
): { back: number; nags: number[]; rest: string } | null {
  const [all, back, nags = ''] = /^\s*\[%step\s+-(\d{1,4})([\s$\d]*)\]/.exec(comment) ?? []
  if (all === undefined) return null
  return {
    back: Number(back),
    nags: (nags.match(/\d{1,3}/g) ?? []).map(Number),
    rest: comment.slice(all.length),
  }
}
