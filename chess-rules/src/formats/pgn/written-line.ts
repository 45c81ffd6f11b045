// From the words of a line, the main one or a variation, to its recorded moves.
import type { Game } from '../../game/game'
import type { Equipment } from '../../vocabulary/equipment'
import { PICK } from '../../vocabulary/squares'
import type { PlayedMove } from '../../vocabulary/types'
import { NULL_MOVE } from '../analysis'
import { justPlay } from '../imported'
import type { RecordedMove } from '../record'
import type { PlayedLine, PlayLine } from '../variation-reader'
import { takeClock } from './clocks'
import { MoveReader } from './move-reader'
import { isNullMove, type WrittenLine, type WrittenMove } from './movetext'
import { isEnglish, readingsBy, showsLanguage } from './piece-letters'
import { BRACKETED, namesPiece, plainMove } from './spelling'
import { isIdlePick, isMarkedPick } from './steps'
import type { Reading } from './written-move'

export const tidy = (text: string): string | undefined =>
  text.replace(/\s+/g, ' ').trim() || undefined

/** A letter in brackets that is no piece of the game says nothing of its language. */
const plainWord = ({ word }: WrittenMove, equipment: Equipment): string =>
  plainMove(
    word.replace(BRACKETED, (all, letter: string) => (namesPiece(letter, equipment) ? all : '')),
    equipment,
  )

/** Reads a move in the letters that `sample` is written in. */
export function readerOf(
  sample: readonly WrittenMove[],
  equipment: Equipment,
): (move: WrittenMove) => Reading {
  const words = new Map(sample.map((move) => [move, plainWord(move, equipment)]))
  const all = [...words.values()]
  const [meaningsOf, english] = [readingsBy(all, equipment), isEnglish(all, equipment)]
  return (move) => ({
    word: move.word,
    isJoined: move.isJoined,
    meanings: meaningsOf(words.get(move) ?? plainWord(move, equipment)),
    isEnglish: english,
  })
}

export function annotated(
  { uci, san, promotion, continues }: Pick<PlayedMove, 'uci' | 'san' | 'promotion' | 'continues'>,
  { word, comments, nags }: WrittenMove,
): RecordedMove {
  const mark = promotion === null ? BRACKETED.exec(word)?.[0] : ''
  const { clockMs, rest } = takeClock([mark, ...comments].join(' '))
  const comment = tidy(rest)
  return {
    uci,
    san,
    ...(continues && { continues }),
    ...(comment && { comment }),
    ...(clockMs !== undefined && { clockMs }),
    ...(nags.length > 0 && { nags }),
  }
}

/** If the word at `ply` is a pick that is left out, its notes go to the move before it. */
export function passesOver(
  game: Game,
  { moves: written }: WrittenLine,
  ply: number,
  moves: RecordedMove[],
): boolean {
  const [move, idle] = [written[ply - 1], written[ply]]
  if (!move || !idle || ply !== moves.length || !isIdlePick(game, idle)) return false
  moves[ply - 1] = annotated(game.history().at(-1) as PlayedMove, {
    ...move,
    comments: [...move.comments, ...idle.comments],
    nags: [...move.nags, ...idle.nags],
  })
  return true
}

/**
 * The step that a variation replaces, if it stands after the step `after`. In a turn of several, one
 * with a move number replaces the whole turn, and one without it the last move or the last pick.
 */
function replacedStep(
  { moves: [first] }: WrittenLine,
  moves: readonly RecordedMove[],
  after: number,
): number {
  if (!first || (!first.number && isMarkedPick(first.word))) return after
  let step = after
  while (moves[step - 1]?.continues && (first.number || moves[step]?.san.startsWith(PICK))) step--
  return step
}

export function playedLine(line: WrittenLine, moves: RecordedMove[]): PlayedLine<WrittenLine> {
  const pending = new Map<number, WrittenLine[]>()
  line.moves.forEach(({ variations }, ply) => {
    for (const variation of variations) {
      const step = replacedStep(variation, moves, Math.min(ply, moves.length - 1))
      if (!pending.get(step)?.push(variation)) pending.set(step, [variation])
    }
  })
  return { comment: tidy(line.comments.join(' ')), moves, pending }
}

/** With those of its variations. */
export function wordsOf({ moves }: WrittenLine, found: WrittenMove[] = []): WrittenMove[] {
  for (const move of moves) {
    found.push(move)
    for (const variation of move.variations) wordsOf(variation, found)
  }
  return found
}

const NULL_STEP = { uci: NULL_MOVE, san: NULL_MOVE, promotion: null }

/** Plays the variations of a game. Its main line decides their language, if it shows one. */
export function variationPlayer(main: WrittenLine, equipment: Equipment): PlayLine<WrittenLine> {
  let read: ReturnType<typeof readerOf> | undefined
  const sample = (): WrittenMove[] =>
    showsLanguage(main.moves.map((move) => plainWord(move, equipment))) ? main.moves : wordsOf(main)
  return (line, analysis, beforeStep) => {
    read ??= readerOf(sample(), equipment)
    const reader = new MoveReader(line.moves.map(read), analysis.start)
    const moves: RecordedMove[] = []
    for (const [ply, written] of line.moves.entries()) {
      if (passesOver(analysis.game, line, ply, moves)) continue
      const isNull = isNullMove(written.word) && !equipment.canPass
      beforeStep(isNull)
      const played = isNull
        ? analysis.play(NULL_MOVE)
        : analysis.take((game) => reader.play(game, ply, justPlay))
      moves.push(annotated(played ?? NULL_STEP, written))
    }
    return playedLine(line, moves)
  }
}
