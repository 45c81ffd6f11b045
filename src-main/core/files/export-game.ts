import {
  byteLength,
  equipmentOf,
  FenError,
  makePgn,
  MAX_GAME_FILE_BYTES,
  MAX_PACKS,
  PGN_LIMITS,
  piecesOfFen,
  rulesOfFen,
} from '@paratype/chess'
import type { ExportedGame, ExportFormat } from '../api/files-view'
import { MAX_NAME_LENGTH } from '../api/schemas'
import { LiveGame } from '../game/live-game'
import type { OpenGame } from '../game/open-game'
import { localDay } from '../platform/local-day'
import type { ReadyRules } from '../rules/chosen-rules'
import type { Save } from '../saves/save-format'
import { knownTag } from './importer'

/** A name is text, so whatever could make it a path, a hidden file or a device is taken out. */
function fileStem({ name, players, id }: Save): string {
  const title =
    name ?? (players.white && players.black ? `${players.white} - ${players.black}` : '')
  const plain = title
    .replace(/[^\p{L}\p{M}\d _,()-]+/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, 60)
  return plain === '' || /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(plain) ? `game-${id}` : plain
}

function pgnOf(save: Save): string {
  const { name, players, createdAt } = save
  const event = knownTag(save.tags['Event'])
  // An import is named by its event, as far as a name has room for it.
  const isRenamed = name !== undefined && name !== event?.slice(0, MAX_NAME_LENGTH)
  const tags = {
    // An imported game's tags say when it was played, or that nobody knows.
    ...(Object.keys(save.tags).length === 0 && { Date: localDay(createdAt).replaceAll('-', '.') }),
    ...(isRenamed && event && { OriginalEvent: event }),
    ...save.tags,
    ...(isRenamed && { Event: name }),
    ...(players.white && { White: players.white }),
    ...(players.black && { Black: players.black }),
  }
  return makePgn({ ...save, tags }, save.outcome)
}

function jsonOf(save: Save, game: OpenGame): string {
  const facts = game instanceof LiveGame ? game.chess.facts() : []
  const text = `${JSON.stringify({ ...save, facts }, null, 2)}\n`
  const isReadable =
    byteLength(text) <= MAX_GAME_FILE_BYTES &&
    save.moves.length <= PGN_LIMITS.plies &&
    save.packs.length <= MAX_PACKS
  if (isReadable) return text
  throw new Error('This game is past the limits of an export, and could not be imported again.')
}

/** `null` if its board fits no built-in variant, or several. */
function carriedBy(fen: string): ReturnType<typeof rulesOfFen> | null {
  try {
    const rules = rulesOfFen(fen)
    return piecesOfFen(fen, equipmentOf(rules)).length > 0 ? rules : null
  } catch (error) {
    if (error instanceof FenError) return null
    throw error
  }
}

function fenCaveat(save: Save, { variant, infos }: ReadyRules): string | null {
  const carried = carriedBy(save.finalFen)
  const lost = [
    ...(variant && variant.id !== carried?.variant ? [variant] : []),
    ...infos.filter(({ id }) => !carried?.presets.includes(id)),
  ]
  if (lost.length === 0) return null
  const names = lost.map(({ name }) => name).join(', ')
  return `A FEN does not carry this game's rules (${names}), and ${carried ? 'opens' : 'does not open'} without them. PGN and JSON do carry them.`
}

export function exportGame(game: OpenGame, format: ExportFormat, now: Date): ExportedGame {
  // The room holds its secret, and the rest means something only in this profile.
  const { room, sharing, seat, undone, importedPlies, copyOf, ...save } = game.toSave(now)
  const name = `${fileStem(save)}.${format}`
  if (format === 'fen')
    return { name, text: `${save.finalFen}\n`, caveat: fenCaveat(save, game.rules) }
  return { name, text: format === 'pgn' ? pgnOf(save) : jsonOf(save, game), caveat: null }
}
