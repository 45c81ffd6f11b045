import { engineOf } from '../../game/engine'
import type { Game } from '../../game/game'
import { paceOf } from '../../game/pace'
import { CheckedGame } from '../../gate/checked-game'
import { moveLabel } from '../../notation/move-numbers'
import { GameFileError } from '../../vocabulary/errors'
import type { Pack } from '../../vocabulary/pack'
import type { DrawMode } from '../../vocabulary/types'
import { castlingNotices } from '../fen-notices'
import { fenNotices } from '../implied-rules'
import { justPlay, type Imported } from '../imported'
import { nextNumber } from '../next-number'
import type { GameRecord, RecordedMove } from '../record'
import { blamingSeed, hasChance, keptSeed, seedNotices } from '../seed'
import { fromSfen } from '../sfen'
import { readVariations } from '../variation-reader'
import { clocksOf } from './clocks'
import type { PgnEntry } from './draft'
import { MoveReader } from './move-reader'
import { Numbering } from './numbering'
import { bareFen } from './position-line'
import { endAsStated, readToResult, resultNotices, statedScore } from './result'
import { isRuleTag, isSeedTag, namesRules, rulesOfTags, seedOfTags, tagOf } from './rule-tags'
import { winnerOf } from './score'
import { hasTurns } from './steps'
import { textNotices } from './text-notices'
import {
  annotated,
  passesOver,
  playedLine,
  readerOf,
  tidy,
  variationPlayer,
  wordsOf,
} from './written-line'

/** Whether the game has ended by something that over the board a player would have to claim. */
function endedUnclaimed(game: Game): boolean {
  const result = game.result()
  const { session } = engineOf(game)
  return result !== null && session.values('claim').some(({ reason }) => reason === result.reason)
}

interface Source {
  readonly fileName: string
  /** Those that a `Variant` tag may name. */
  readonly packs: readonly Pack[]
}

/** Reads and replays one game of a file. Throws `GameFileError`, which names the game, the move and the cause. */
export function importPgnGame(
  entry: PgnEntry,
  { fileName, packs }: Source,
  play = justPlay,
): Imported {
  const { index, tags, problem } = entry
  const gameName = `${fileName ? `${fileName}, game` : 'Game'} ${index + 1}`
  let place = gameName
  try {
    if (problem !== null) throw new Error(`${problem}.`)
    const typed = bareFen(tagOf(tags, 'FEN') ?? '') || undefined
    const fen = typed && fromSfen(typed)
    const rules = rulesOfTags(tags, fen, packs)
    const seed = seedOfTags(tags)
    const start = (draws: DrawMode, from = fen): Game =>
      new CheckedGame({ ...rules, draws, fen: from, seed })
    const stated = tagOf(tags, 'ParatypeDraws') === 'claim' ? 'claim' : 'automatic'
    const opening = start(stated)
    const line = readToResult(entry, opening)
    const score = statedScore(line, entry)
    const equipment = opening.description()
    const goingOn = (from?: string): Game => start('claim', from)

    const replay = (
      draws: DrawMode,
      game = start(draws),
    ): { game: Game; moves: RecordedMove[]; draws: DrawMode; doubts: (string | null)[] } => {
      const numbering = new Numbering({
        ...entry,
        hasPosition: fen !== undefined,
        hasTurns: hasTurns(game),
      })
      const moves: RecordedMove[] = []
      const reader = new MoveReader(line.moves.map(readerOf(line.moves, equipment)), goingOn)
      const keepPace = paceOf(game)
      for (const [ply, written] of line.moves.entries()) {
        if (draws === 'automatic' && endedUnclaimed(game)) return replay('claim')
        if (passesOver(game, line, ply, moves)) continue
        const number = nextNumber(game)
        place = `${gameName}, ${moveLabel(number, equipment.appearance?.sides)}`
        keepPace()
        numbering.follow(written, moves, number)
        moves.push(
          annotated(
            blamingSeed(game, seed, () => reader.play(game, ply, play)),
            written,
          ),
        )
      }
      // A real game goes on past a draw that nobody claimed, and may end some other way.
      const isOverruled = ![undefined, game.result()?.winner].includes(winnerOf(score))
      return draws === 'automatic' && isOverruled && endedUnclaimed(game)
        ? replay('claim')
        : { game, moves, draws, doubts: [numbering.notice, reader.notice] }
    }
    const { game, moves: played, draws, doubts } = replay(stated, opening)
    if (line.problem !== null) throw new Error(`${line.problem}.`)
    const { moves, notices: leftOut } = readVariations(
      playedLine(line, played),
      goingOn,
      variationPlayer(line, equipment),
      wordsOf(line).length - line.moves.length,
    )

    const { startFen } = game
    const record: GameRecord = {
      ...rules,
      draws,
      startFen,
      ...keptSeed(game, seed),
      tags: Object.fromEntries(
        Object.entries(tags).filter(
          ([name]) => !isRuleTag(name) && !(hasChance(game) && isSeedTag(name)),
        ),
      ),
      comment: tidy([entry.comment, ...line.comments].join(' ')),
      moves,
      ending: endAsStated(game, score, entry),
      ...clocksOf(tags, { moves, startFen }),
    }
    const notices = [
      ...entry.notices,
      ...(fen === undefined || namesRules(tags) ? [] : fenNotices(fen, rules)),
      ...castlingNotices(fen, game),
      ...seedNotices(game, seed),
      ...doubts.filter((doubt) => doubt !== null),
      ...leftOut,
      ...resultNotices(game, line, entry),
      ...textNotices(entry, line),
    ]
    return { game, record, notices }
  } catch (cause) {
    throw new GameFileError(`${place}: ${(cause as Error).message}`, { cause })
  }
}
