import { checkPack, startNumberOf, type Imported } from '@paratype/chess'
import * as z from 'zod/mini'
import { MAX_NAME_LENGTH } from '../api/schemas'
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
): LiveGame {
  const { White, Black, ...tags } = record.tags
  const { createdAt = now.toISOString(), ...extras } = extrasSchema.parse(json ?? record)
  const packs = record.packs.map((pack) => checkPack(pack))
  const title = extras.name ?? knownTag(tags['Event']) ?? fileName.replace(/\.\w+$/, '')
  return LiveGame.around(game, checkRules(record), id, now, {
    ...record,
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

export function importNotices({ variations, notices }: Imported): readonly string[] {
  if (variations === 0) return notices
  const count = variations === 1 ? '1 variation was' : `${variations} variations were`
  return [...notices, `The main line was imported, with its comments. ${count} left out.`]
}
