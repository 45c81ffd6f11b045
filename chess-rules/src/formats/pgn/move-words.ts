// A game's movetext, as the pieces of text between which a line may break.
import { moveNumbering, numberOfPly, plyOf } from '../../notation/move-numbers'
import { PICK } from '../../vocabulary/squares'
import type { GameRecord, RecordedMove, Variation } from '../record'
import { clockComment } from './clocks'
import { stepMark } from './steps'

/** A long turn is parted after a comma, so that it fits the lines. */
const LONGEST_WORD = 60

export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')

/** None starts like a tag or an escaped line. */
function commentWords(comment: string | undefined): string[] {
  const text = oneLine(comment ?? '')
    .replace(/\s+/g, ' ')
    .trim()
  if (text === '') return []
  // Braces have no escape, so a comment that holds one is written the other way, to the end of its line.
  return text.includes('}') ? [`; ${text}\n`] : `{${text}}`.split(/ (?![[%`])/)
}

const clockOf = ({ clockMs }: RecordedMove): string[] =>
  clockMs === undefined ? [] : [clockComment(clockMs)]

const notesOf = (move: RecordedMove): string[] => [
  ...(move.nags ?? []).map((nag) => `$${nag}`),
  ...commentWords(move.comment),
  ...clockOf(move).map((clock) => `{${clock}}`),
]

function markedNotesOf(move: RecordedMove, back: number): string[] {
  const { nags = [], comment = '' } = move
  if (notesOf(move).length === 0) return []
  return commentWords([stepMark(back, nags), ...clockOf(move), comment].join(' '))
}

/** A step, with the picks that follow it in its turn. A pick with variations ends it, so that they follow that pick. */
function runsOf(moves: readonly RecordedMove[]): RecordedMove[][] {
  const runs: RecordedMove[][] = []
  moves.forEach((move, step) => {
    const before = moves[step - 1]
    const isParted = before?.variations && before.san.startsWith(PICK)
    if (before?.continues && move.san.startsWith(PICK) && !isParted) runs.at(-1)?.push(move)
    else runs.push([move])
  })
  return runs
}

/** Where a step is made: after how many turns, and whether its own has begun. */
interface Moment {
  readonly ply: number
  readonly isMidTurn: boolean
}

const after = ({ ply }: Moment, { continues }: RecordedMove): Moment => ({
  ply: continues ? ply : ply + 1,
  isMidTurn: continues === true,
})

function writeVariation(words: string[], variation: Variation, moment: Moment): void {
  const start = words.length
  writeLine(words, variation, moment)
  words[start] = `(${words[start]}`
  const last = words.pop() ?? ''
  words.push(...(last.endsWith('\n') ? [last, ')'] : [`${last})`]))
}

function writeLine(
  words: string[],
  { comment, moves }: Pick<GameRecord, 'comment' | 'moves'>,
  start: Moment,
): void {
  for (const word of commentWords(comment)) words.push(word)
  let moment = start
  let interrupted = true
  for (const steps of runsOf(moves)) {
    const text = steps.map(({ san }, i) => (i > 0 ? san.slice(PICK.length) : san)).join(',')
    const { number, colour } = numberOfPly(moment.ply)
    if (!moment.isMidTurn)
      words.push((colour === 'white' ? `${number}. ` : interrupted ? `${number}... ` : '') + text)
    else if (moment === start) words.push(text)
    else {
      const last = words.pop() ?? ''
      if (last.endsWith('\n')) words.push(last, text)
      else if (interrupted || last.length + text.length > LONGEST_WORD) words.push(`${last},`, text)
      else words.push(`${last},${text}`)
    }
    const length = words.length
    const notes = steps
      .toReversed()
      .flatMap((step, back) => (back > 0 ? markedNotesOf(step, back) : notesOf(step)))
    for (const note of notes) words.push(note)
    for (const step of steps) {
      for (const variation of step.variations ?? []) writeVariation(words, variation, moment)
      moment = after(moment, step)
    }
    interrupted = words.length > length
  }
}

export function moveWords(record: GameRecord): string[] {
  const words: string[] = []
  const { number, colour } = moveNumbering(record.startFen)(0)
  writeLine(words, record, { ply: plyOf({ fullmoves: number, turn: colour }), isMidTurn: false })
  return words
}
