import { engineOf } from '../../game/engine'
import type { Game } from '../../game/game'
import { fits, parseMove, type Written } from '../../notation/san'
import { IllegalMoveError } from '../../vocabulary/errors'
import type { PlayedMove } from '../../vocabulary/types'
import type { Play } from '../imported'
import { isNullMove } from './movetext'

const LETTERS = 'Piece letters must be English (K Q R B N) or German (K D T L S).'

/** A word of a game, and what it may mean in English. */
export interface Reading {
  readonly word: string
  readonly meanings: readonly string[]
  /** Whether other letters of the game show that P stands for a pawn. */
  readonly isEnglish: boolean
}

function isOffered(game: Game, move: string): boolean {
  const written = parseMove(move, game.description())
  return written !== null && game.legalMoves().some((legal) => fits(written, legal))
}

/** Files also write castling as the king's move, onto its rook or to where it lands. */
function asCastling(game: Game, written: Written): string | undefined {
  if (!/[18]$/.test(written.to ?? '') || !(written.coordinates || written.role === 'king')) return
  const { session } = engineOf(game)
  const plan = session
    .values('castlingPlan')
    .find(
      ({ colour, from, kingTo, rookFrom }) =>
        colour === game.turn() &&
        [kingTo, rookFrom].some((to) =>
          fits(written, { uci: '', role: 'king', from, to, promotion: null }),
        ),
    )
  if (!plan) return
  const castlings = session.values('castling').map(({ move }) => move)
  const isAlsoAMove = game
    .legalMoves()
    .some((move) => fits(written, move) && (written.coordinates || !castlings.includes(move.uci)))
  // A step of one square that is not legal is a slip, and not castling.
  const isStep =
    written.to !== plan.rookFrom &&
    Math.abs(plan.from.charCodeAt(0) - plan.kingTo.charCodeAt(0)) < 2
  if (isAlsoAMove || isStep) return
  return plan.rookFrom > plan.from ? 'O-O' : 'O-O-O'
}

function meaningOf(game: Game, { word, meanings, isEnglish }: Reading): string {
  if (isNullMove(word))
    throw new Error(
      `"${word}" is a null move, and passing is not legal. Put the move that was played.`,
    )
  const legal = meanings.length > 1 ? meanings.filter((move) => isOffered(game, move)) : []
  if (legal.length > 1)
    throw new Error(`"${word}" could be a bishop's move or a pawn's. Write pieces in capitals.`)
  const move = legal[0] ?? meanings[0] ?? word
  if (!isEnglish && /^P[^@]/.test(move) && isOffered(game, `N${move.slice(1)}`))
    throw new Error(`"${word}" could be a knight's move, in Dutch letters. ${LETTERS}`)
  return move
}

/** Plays a move as a file has it. An error names the word, and not what was made of it. */
export function playWritten(game: Game, reading: Reading, play: Play): PlayedMove {
  const { word } = reading
  const meaning = meaningOf(game, reading)
  const written = parseMove(meaning, game.description())
  if (written === null) {
    const hint = /^[1-8]{4,5}$/.test(word)
      ? ' Numeric notation is not read: write moves like e4 or e2e4.'
      : /^\p{Lu}.*[a-h][1-8]/u.test(meaning)
        ? ` ${LETTERS}`
        : ''
    throw new Error(`"${word}" is not a move.${hint}`)
  }
  const move = asCastling(game, written) ?? meaning
  let played: PlayedMove
  try {
    played = play(game, move)
  } catch (cause) {
    if (!(cause instanceof IllegalMoveError)) throw cause
    throw new Error(
      cause.message.replace(`"${move}"`, () => `"${word}"`),
      { cause },
    )
  }
  if (played.promotion === null || written.promotion) return played
  throw new Error(`"${word}" is a promotion. Name the piece, as in ${played.to}=Q.`)
}
