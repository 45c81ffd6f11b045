import type { Imported } from '@paratype/chess'
import * as z from 'zod/mini'
import { LiveGame } from '../live-game'
import { saveSchema } from '../saves/save-format'
import { MAX_NAME_LENGTH } from '../schemas'
import { knownTag } from './importer'

const { name, startNumber, timeControl, timeLeft } = saveSchema.shape

/** What an exported game holds for the app alone. A bad value costs only itself. */
const extrasSchema = z.object({
  name: z.catch(name, undefined),
  startNumber: z.catch(startNumber, undefined),
  timeControl: z.catch(timeControl, undefined),
  timeLeft: z.catch(timeLeft, undefined),
})

export function importedGame(
  id: string,
  now: Date,
  { game, record, json, fileName }: Imported & { fileName: string },
): LiveGame {
  const { White, Black, ...tags } = record.tags
  const extras = extrasSchema.parse(json ?? {})
  const title = extras.name ?? knownTag(tags['Event']) ?? fileName.replace(/\.\w+$/, '')
  return LiveGame.around(game, id, now, {
    ...record,
    ...extras,
    presets: [...record.presets],
    packs: [...record.packs],
    moves: record.moves.map((move) => ({ ...move })),
    name: title.slice(0, MAX_NAME_LENGTH),
    players: { white: knownTag(White), black: knownTag(Black) },
    tags,
  })
}

export function variationsNotice({ variations }: Imported): string | null {
  if (variations === 0) return null
  const count = variations === 1 ? '1 variation was' : `${variations} variations were`
  return `The main line was imported, with its comments. ${count} left out.`
}
