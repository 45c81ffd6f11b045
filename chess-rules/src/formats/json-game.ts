import * as z from 'zod/mini'
import { paceOf } from '../game/pace'
import { CheckedGame } from '../gate/checked-game'
import { moveLabel } from '../notation/move-numbers'
import { parseWith } from '../packs/format'
import { colourFormat, endingFormat } from '../vocabulary/ending'
import { GameFileError } from '../vocabulary/errors'
import { NULL_MOVE } from './analysis'
import { castlingNotices } from './fen-notices'
import { justPlay, type Imported } from './imported'
import { parseJson } from './json'
import { namedRules } from './named-rules'
import { nextNumber } from './next-number'
import { PGN_LIMITS } from './pgn/limits'
import type { RecordedMove } from './record'
import { endAsRecorded } from './recorded-ending'
import { MAX_PACKS } from './ruleset-file'
import { blamingSeed, keptSeed, seedNotices } from './seed'
import { readVariations, type PlayedLine, type PlayLine } from './variation-reader'

const GAME_FILE_VERSION = 3

const movesFormat = z
  .array(
    z.object({
      uci: z.string(),
      comment: z.optional(z.string()),
      clockMs: z.optional(z.number()),
      nags: z.optional(z.array(z.int().check(z.nonnegative()))),
      // Each is checked as it is played, so that a fault in one costs only that one.
      variations: z.optional(z.array(z.unknown())),
    }),
  )
  .check(z.maxLength(PGN_LIMITS.plies))

const variationFormat = z.object({ comment: z.optional(z.string()), moves: movesFormat })

function playMoves(
  written: z.infer<typeof movesFormat>,
  play: (uci: string) => Pick<RecordedMove, 'uci' | 'san' | 'continues'>,
): PlayedLine<unknown> {
  const pending = new Map<number, unknown[]>()
  const moves = written.map(({ variations, ...move }, step) => {
    if (variations) pending.set(step, variations)
    const { uci, san, continues } = play(move.uci)
    return { ...move, uci, san, ...(continues && { continues }) }
  })
  return { moves, pending }
}

const playVariation: PlayLine<unknown> = (json, analysis, beforeStep) => {
  const { comment, moves } = parseWith(variationFormat, json)
  const line = playMoves(moves, (uci) => {
    beforeStep(uci === NULL_MOVE)
    return analysis.play(uci) ?? { uci, san: uci }
  })
  return { ...line, comment }
}

const gameFormat = z.object({
  version: z.literal([1, 2, GAME_FILE_VERSION]),
  variant: z.optional(z.string()),
  presets: z.array(z.string()).check(z.maxLength(100)),
  packs: z.array(z.unknown()).check(z.maxLength(MAX_PACKS)),
  draws: z.enum(['automatic', 'claim']),
  startFen: z.string(),
  seed: z.optional(z.string()),
  tags: z._default(z.record(z.string(), z.string()), {}),
  players: z.optional(z.object({ white: z.nullable(z.string()), black: z.nullable(z.string()) })),
  comment: z.optional(z.string()),
  moves: movesFormat,
  ending: z._default(z.nullable(endingFormat), null),
  outcome: z.catch(z.optional(z.object({ winner: z.nullable(colourFormat) })), undefined),
  finalFen: z.optional(z.string()),
})

/** Reads an exported game or a save, and replays it. The state and the result come from the moves, and not from what the file says of them. */
export function importJsonGame(text: string, fileName = 'The file', play = justPlay): Imported {
  let place = fileName
  try {
    const json = parseJson(text) as {
      version?: unknown
      moves?: unknown
      examples?: unknown
      presets?: unknown
      variant?: unknown
    } | null
    if (Number(json?.version) > GAME_FILE_VERSION) {
      throw new Error(
        `It is from a newer Paratype Chess (format ${Number(json?.version)}). Update the app.`,
      )
    }
    if (!json?.moves && (json?.examples ?? json?.presets ?? json?.variant)) {
      throw new Error('It holds rules, and not a game. Import it on the rules screen.')
    }
    const {
      version: _checked,
      variant,
      finalFen,
      players,
      outcome,
      seed,
      ...file
    } = parseWith(gameFormat, json)
    const rules = namedRules(variant, file.presets)
    const game = new CheckedGame({ ...file, ...rules, fen: file.startFen, seed })
    const keepPace = paceOf(game)
    const mainLine = playMoves(file.moves, (uci) => {
      place = `${fileName}, ${moveLabel(nextNumber(game), game.description().appearance?.sides)}`
      keepPace()
      return blamingSeed(game, seed, () => play(game, uci))
    })
    place = fileName
    const ending = file.ending && endAsRecorded(game, file.ending, outcome?.winner)
    blamingSeed(game, seed, () => {
      if ((finalFen ?? game.fen()) !== game.fen())
        throw new Error('Its moves do not lead to the final position that it records.')
    })
    const { moves, notices } = readVariations(
      mainLine,
      (fen = file.startFen) => new CheckedGame({ ...file, ...rules, draws: 'claim', fen, seed }),
      playVariation,
    )
    const tags = {
      ...file.tags,
      ...(players?.white && { White: players.white }),
      ...(players?.black && { Black: players.black }),
    }
    return {
      game,
      record: {
        ...file,
        ...rules,
        ...keptSeed(game, seed),
        tags,
        moves,
        ending,
        startFen: game.startFen,
      },
      notices: [...castlingNotices(file.startFen, game), ...seedNotices(game, seed), ...notices],
      json,
    }
  } catch (cause) {
    throw new GameFileError(`${place}: ${(cause as Error).message}`, { cause })
  }
}
