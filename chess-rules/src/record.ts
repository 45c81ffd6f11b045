import * as z from 'zod/mini'
import { GameFileError } from './errors'
import { Game } from './game'
import { paceOf } from './pace'
import { requirePreset } from './packs/catalogue'
import { parseWith } from './packs/format'
import { parseJson } from './packs/rules-file'
import { PGN_LIMITS } from './pgn/limits'
import { endAsRecorded, endingFormat } from './recorded-ending'
import type { DrawMode, Ending, PlayedMove } from './types'

export interface RecordedMove {
  readonly uci: string
  readonly san: string
  readonly comment?: string | undefined
  /** The mover's time after the move. */
  readonly clockMs?: number | undefined
  /** PGN's numeric annotations: 1 is `!`, 2 is `?`. */
  readonly nags?: number[] | undefined
}

/** All that a file says of a game. */
export interface GameRecord {
  readonly presets: readonly string[]
  readonly packs: readonly unknown[]
  readonly draws: DrawMode
  readonly startFen: string
  readonly tags: Readonly<Record<string, string>>
  /** Before the first move. */
  readonly comment?: string | undefined
  readonly moves: readonly RecordedMove[]
  readonly ending: Ending | null
}

export interface Imported {
  /** Replayed to its end. */
  readonly game: Game
  readonly record: GameRecord
  /** How many variations were left out. */
  readonly variations: number
  /** For a JSON file, the whole of it, with any keys that only the app knows. Not checked. */
  readonly json?: unknown
}

/** Plays one move of a game that is being read. */
export type Play = (game: Game, move: string) => PlayedMove

export const justPlay: Play = (game, move) => game.play(move)

export const GAME_FILE_VERSION = 1
export const MAX_GAME_FILE_BYTES = 16 * 1024 * 1024

/** Half-moves before a position, counted from White's first. */
export function firstPly(fen: string): number {
  const fields = fen.split(' ')
  return 2 * (Number(fields.at(-1)) - 1) + (fields[1] === 'b' ? 1 : 0)
}

export function moveLabel(startFen: string, played: number): string {
  const ply = firstPly(startFen) + played
  return `move ${Math.floor(ply / 2) + 1} (${ply % 2 === 0 ? 'White' : 'Black'})`
}

const colour = z.enum(['white', 'black'])

const gameFormat = z.object({
  version: z.literal(GAME_FILE_VERSION),
  presets: z.array(z.string()).check(z.maxLength(100)),
  packs: z.array(z.unknown()).check(z.maxLength(32)),
  draws: z.enum(['automatic', 'claim']),
  startFen: z.string(),
  tags: z._default(z.record(z.string(), z.string()), {}),
  players: z.optional(z.object({ white: z.nullable(z.string()), black: z.nullable(z.string()) })),
  comment: z.optional(z.string()),
  moves: z
    .array(
      z.object({
        uci: z.string(),
        comment: z.optional(z.string()),
        clockMs: z.optional(z.number()),
        nags: z.optional(z.array(z.int().check(z.nonnegative()))),
      }),
    )
    .check(z.maxLength(PGN_LIMITS.plies)),
  ending: z._default(z.nullable(endingFormat), null),
  outcome: z.catch(z.optional(z.object({ winner: z.nullable(colour) })), undefined),
  finalFen: z.optional(z.string()),
})

/** Reads an exported game or a save, and replays it. Its facts are not believed, nor a result that its moves belie. */
export function importJsonGame(text: string, fileName = 'The file', play = justPlay): Imported {
  let place = fileName
  try {
    if (text.length > MAX_GAME_FILE_BYTES)
      throw new Error(`It is larger than the limit of ${MAX_GAME_FILE_BYTES / 1024 ** 2} MB.`)
    const json = parseJson(text) as {
      version?: unknown
      moves?: unknown
      examples?: unknown
      presets?: unknown
    } | null
    if (Number(json?.version) > GAME_FILE_VERSION) {
      throw new Error(
        `It is from a newer Paratype Chess (format ${Number(json?.version)}). Update the app.`,
      )
    }
    if (!json?.moves && (json?.examples ?? json?.presets)) {
      throw new Error('It holds rules, and not a game. Import it on the rules screen.')
    }
    const { version: _checked, finalFen, players, outcome, ...file } = parseWith(gameFormat, json)
    const game = new Game({ ...file, fen: file.startFen })
    const keepPace = paceOf(game)
    const moves = file.moves.map((move, ply) => {
      place = `${fileName}, ${moveLabel(game.startFen, ply)}`
      keepPace()
      const { uci, san } = play(game, move.uci)
      return { ...move, uci, san }
    })
    place = fileName
    const ending = file.ending && endAsRecorded(game, file.ending, outcome?.winner)
    if ((finalFen ?? game.fen()) !== game.fen())
      throw new Error('Its moves do not lead to the final position that it records.')
    const tags = {
      ...file.tags,
      ...(players?.white && { White: players.white }),
      ...(players?.black && { Black: players.black }),
    }
    const presets = file.presets.map((id) => requirePreset(id).id)
    return {
      game,
      record: { ...file, presets, tags, moves, ending, startFen: game.startFen },
      variations: 0,
      json,
    }
  } catch (cause) {
    throw new GameFileError(`${place}: ${(cause as Error).message}`, { cause })
  }
}
