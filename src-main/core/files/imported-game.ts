import { checkPack, startNumberOf, type Imported } from '@paratype/chess'
import * as z from 'zod/mini'
import { MAX_NAME_LENGTH } from '../api/schemas'
import { hasChance } from '../game/game-save'
import { LiveGame } from '../game/live-game'
import { checkRules } from '../rules/checked-rules'
import { saveSchema } from '../saves/save-format'
import { knownTag } from './importer'

const { name, timeControl, timeLeft } = saveSchema.shape

/** What a file holds for the app alone. A bad value costs only itself. */
const extrasSchema = z.object({
  name: z.catch(name, undefined),
  createdAt: z.catch(z.optional(z.string()), undefined),
  timeControl: z.catch(timeControl, undefined),
  timeLeft: z.catch(timeLeft, undefined),
})

export function importedGame(
  id: string,
  now: Date,
  { game, record, json, fileName }: Imported & { fileName: string },
  freshSeed: string,
): LiveGame {
  const { White, Black, ...tags } = record.tags
  const { createdAt = now.toISOString(), ...extras } = extrasSchema.parse(json ?? record)
  const packs = record.packs.map((pack) => checkPack(pack))
  const title = extras.name ?? knownTag(tags['Event']) ?? fileName.replace(/\.\w+$/, '')
  const rules = checkRules(record)
  // A bare position is the start of a game of its own, and has rolled nothing yet.
  const isUnseeded = hasChance(game) && record.seed === undefined && game.result() === null
  const seed = isUnseeded ? freshSeed : record.seed
  const started = isUnseeded
    ? rules.start({ draws: record.draws, fen: record.startFen, seed })
    : game
  return LiveGame.around(started, rules, id, now, {
    ...record,
    seed,
    createdAt,
    timeLeft: extras.timeControl && extras.timeLeft,
    timeControl: extras.timeControl,
    startNumber: startNumberOf({ ...record, packs }, record.startFen),
    importedPlies: record.moves.length,
    presets: [...record.presets],
    packs: [...record.packs],
    moves: record.moves.map((move) => ({ ...move })),
    name: title.slice(0, MAX_NAME_LENGTH),
    players: { white: knownTag(White), black: knownTag(Black) },
    tags,
  })
}
