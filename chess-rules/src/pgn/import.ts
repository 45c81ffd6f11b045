import { IllegalMoveError, GameFileError } from '../errors'
import { Game } from '../game'
import { parseMove } from '../notation/san'
import { paceOf } from '../pace'
import { requirePreset } from '../packs/catalogue'
import {
  justPlay,
  moveLabel,
  type GameRecord,
  type Imported,
  type Play,
  type RecordedMove,
} from '../record'
import { endAsRecorded } from '../recorded-ending'
import type { DrawMode, Ending, PlayedMove } from '../types'
import { isNullMove, readMainLine, type WrittenMove } from './movetext'
import { isRuleTag, rulesOfTags, tagOf } from './rule-tags'
import { plainMove, readings, resultOf, type ResultText } from './spelling'
import type { PgnEntry } from './splitter'

const DRAWS_BY_RULE = ['insufficient-material', 'fifty-moves', 'threefold-repetition']
const CLOCK = /\[%clk\s+(\d{1,4}):(\d\d?):(\d\d?(?:\.\d+)?)\s*\]/

const drawnByRule = (game: Game): boolean => DRAWS_BY_RULE.includes(game.result()?.reason ?? '')
const tidy = (text: string): string | undefined => text.replace(/\s+/g, ' ').trim() || undefined

function isLegal(game: Game, move: string): boolean {
  try {
    game.play(move)
    game.undo()
    return true
  } catch (error) {
    if (error instanceof IllegalMoveError) return false
    throw error
  }
}

function playWritten(
  game: Game,
  word: string,
  meanings: readonly string[],
  play: Play,
): PlayedMove {
  if (isNullMove(word))
    throw new Error(
      `"${word}" is a null move, and passing is not legal. Put the move that was played.`,
    )
  const legal = meanings.length > 1 ? meanings.filter((move) => isLegal(game, move)) : []
  if (legal.length > 1)
    throw new Error(`"${word}" could be a bishop's move or a pawn's. Write pieces in capitals.`)
  const move = legal[0] ?? meanings[0] ?? word
  const written = parseMove(move)
  if (written === null) {
    const hint = /^[A-Z].*[a-h][1-8]/.test(move)
      ? ' Piece letters must be English (K Q R B N) or German (K D T L S).'
      : ''
    throw new Error(`"${word}" is not a move.${hint}`)
  }
  try {
    const played = play(game, move)
    if (played.promotion === null || written.promotion) return played
    game.undo()
    throw new Error(`"${word}" is a promotion. Name the piece, as in ${played.to}=Q.`)
  } catch (cause) {
    throw new Error(
      (cause as Error).message.replace(`"${move}"`, () => `"${word}"`),
      { cause },
    )
  }
}

function annotated({ uci, san }: PlayedMove, { comments, nags }: WrittenMove): RecordedMove {
  const text = comments.join(' ')
  const [, hours, minutes, seconds] = CLOCK.exec(text) ?? []
  const clockMs =
    hours && Math.round(1000 * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)))
  const comment = tidy(text.replace(CLOCK, ''))
  return {
    uci,
    san,
    ...(comment && { comment }),
    ...(typeof clockMs === 'number' && { clockMs }),
    ...(nags.length > 0 && { nags }),
  }
}

/** How a game ended, if its moves do not say. */
function endingOf(result: ResultText, how: string | undefined): Ending | null {
  if (result === '*') return null
  const winner = result === '1-0' ? 'white' : result === '0-1' ? 'black' : null
  const [type, by] = how?.split(' ') ?? []
  if ((type === 'resignation' || type === 'time') && (by === 'white' || by === 'black'))
    return { type, by }
  return type === 'agreement' && winner === null ? { type } : { type: 'declared', winner }
}

/** Reads and replays one game of a file. Throws `GameFileError`, which names the game, the move and the cause. */
export function importPgnGame(
  { index, tags, movetext, problem }: PgnEntry,
  fileName?: string,
  play = justPlay,
): Imported {
  let place = `${fileName ? `${fileName}, game` : 'Game'} ${index + 1}`
  const gameName = place
  try {
    if (problem !== null) throw new Error(`${problem}.`)
    const line = readMainLine(movetext)
    const rules = rulesOfTags(tags)
    const meanings = readings(line.moves.map(({ word }) => plainMove(word)))
    const tagged = resultOf(tagOf(tags, 'Result'))
    const result = line.result === null || line.result === '*' ? tagged : line.result

    const replay = (draws: DrawMode): { game: Game; moves: RecordedMove[]; draws: DrawMode } => {
      const game = new Game({ ...rules, draws, fen: tagOf(tags, 'FEN') || undefined })
      const moves: RecordedMove[] = []
      const keepPace = paceOf(game)
      for (const [ply, written] of line.moves.entries()) {
        if (drawnByRule(game)) return replay('claim')
        place = `${gameName}, ${moveLabel(game.startFen, ply)}`
        keepPace()
        moves.push(annotated(playWritten(game, written.word, meanings[ply] ?? [], play), written))
      }
      // A real game goes on past a draw that nobody claimed, and may end some other way.
      return drawnByRule(game) && (result === '1-0' || result === '0-1')
        ? replay('claim')
        : { game, moves, draws }
    }
    const { game, moves, draws } = replay(
      tagOf(tags, 'ParatypeDraws') === 'claim' ? 'claim' : 'automatic',
    )
    if (line.problem !== null) throw new Error(`${line.problem}.`)

    const stated = game.result() === null ? endingOf(result, tagOf(tags, 'ParatypeEnding')) : null
    const winner = result === '1-0' ? 'white' : result === '0-1' ? 'black' : null
    const ending = stated && endAsRecorded(game, stated, winner)
    const record: GameRecord = {
      presets: rules.presets.map((id) => requirePreset(id).id),
      packs: rules.packs,
      draws,
      startFen: game.startFen,
      tags: Object.fromEntries(Object.entries(tags).filter(([name]) => !isRuleTag(name))),
      comment: tidy(line.comments.join(' ')),
      moves,
      ending,
    }
    return { game, record, variations: line.variations }
  } catch (cause) {
    throw new GameFileError(`${place}: ${(cause as Error).message}`, { cause })
  }
}
