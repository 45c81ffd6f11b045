import { quoted } from '../errors'
import type { Game } from '../game'
import { endAsRecorded } from '../recorded-ending'
import type { Ending } from '../types'
import type { PgnEntry } from './draft'
import type { MainLine } from './movetext'
import { tagOf } from './rule-tags'
import { scoreOf, scoreText, winnerOf } from './score'

/** What is left of a move or a result when a file ends in the middle of one. */
const STUMP = /^(?:[KQRBN]?[a-h]?[1-8]?[x@-]?[a-h]?|[O0]-?(?:[O0]-)?|\S+=|1[-/]\S*|\$)$/

/** Takes off the end of a line what is no move: a result that looks like one, or a stump. */
export function trimEnd(line: MainLine, { tags, isTagged, isCutOff }: PgnEntry): void {
  const { moves } = line
  if (isCutOff && isTagged && line.breaksOff) line.problem = null
  const last = moves.at(-1)
  if (last === undefined || line.score !== null || line.problem !== null) return
  const score = scoreOf(last.word)
  // In a game that numbers White's moves, White does not castle without a number.
  const lacksNumber = moves.length > 2 && moves.at(-3)?.number && !moves.at(-2)?.number
  const isScore =
    score === scoreOf(tagOf(tags, 'Result'))
      ? /^\d-\d$/.test(score)
      : score === '0-0' && lacksNumber
  const isStump =
    isCutOff &&
    isTagged &&
    STUMP.test(last.word) &&
    !/^[a-h][1-8]$|^[KQRBN][a-h][1-8]$/.test(last.word)
  if (isScore && last.number === null) line.score = score
  else if (!isStump) return
  moves.pop()
  const before = moves.at(-1) ?? line
  for (const comment of last.comments) before.comments.push(comment)
}

/** The result that a game states. Where its tag and its moves differ, the moves have the last word. */
export const statedScore = ({ score }: MainLine, { tags }: PgnEntry): string =>
  score === null || score === '*' ? scoreOf(tagOf(tags, 'Result')) : score

/** Ends a game as its file says, unless its moves have ended it. */
export function endAsStated(game: Game, score: string, { tags }: PgnEntry): Ending | null {
  const winner = winnerOf(score)
  if (winner === undefined || game.result() !== null) return null
  const [type, by] = tagOf(tags, 'ParatypeEnding')?.split(' ') ?? []
  // A tag of ours that the result belies has been left behind by an editor.
  const loser = (by === 'white' || by === 'black') && by !== winner ? by : null
  if (loser && (type === 'time' || (type === 'resignation' && winner !== null)))
    return endAsRecorded(game, { type, by: loser }, winner)
  const isAgreed = type === 'agreement' && winner === null
  return endAsRecorded(game, isAgreed ? { type } : { type: 'declared', winner }, winner)
}

/** Where a game's tag, its moves and the board do not agree on how it ended. */
export function resultNotices(game: Game, line: MainLine, entry: PgnEntry): string[] {
  const tag = tagOf(entry.tags, 'Result')
  const [tagged, stated, played] = [
    scoreOf(tag),
    statedScore(line, entry),
    scoreText(game.result()),
  ]
  const notices: string[] = []
  const isOverOnBoard = !['declared', undefined].includes(game.result()?.reason)
  const hasBegun = line.moves.length > 0 || tagged !== '*'
  if (line.score === null && entry.isTagged && hasBegun && (!isOverOnBoard || line.breaksOff)) {
    const kept = winnerOf(stated) === undefined ? '' : ` The result, ${stated}, is from its tag.`
    notices.push(`The game breaks off before its result, so moves may be missing.${kept}`)
  }
  if (tag && line.score !== null && line.score !== tagged)
    notices.push(`The Result tag says ${quoted(tag)}, but the moves end with ${line.score}.`)
  if (stated === '*' || stated === played) return notices
  return notices.concat(
    played === '*'
      ? `The result ${quoted(stated)} is neither a win nor a draw, so the game is left without one.`
      : `The file gives the result as ${quoted(stated)}, but the moves end the game ${played}.`,
  )
}
