import { makePgn } from '@paratype/chess'
import { LiveGame } from '../live-game'
import type { OpenGame } from '../open-game'
import type { TextFile } from '../rules/rules-view'
import type { Save } from '../saves/save-format'

export type ExportFormat = 'pgn' | 'json' | 'fen'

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
  const { name, players, createdAt, timeControl } = save
  const tags = {
    ...(name && { Event: name }),
    // An imported game's tags say when it was played, or that nobody knows.
    ...(Object.keys(save.tags).length === 0 && {
      Date: createdAt.slice(0, 10).replaceAll('-', '.'),
    }),
    ...(timeControl && {
      TimeControl: `${timeControl.initialMs / 1000}+${timeControl.incrementMs / 1000}`,
    }),
    ...save.tags,
    ...(players.white && { White: players.white }),
    ...(players.black && { Black: players.black }),
  }
  return makePgn({ ...save, tags }, save.outcome)
}

export function exportGame(game: OpenGame, format: ExportFormat, now: Date): TextFile {
  // The room holds its secret, which is nobody else's business.
  const { room: _secret, seat: _ours, ...save } = game.toSave(now)
  const name = `${fileStem(save)}.${format}`
  if (format === 'pgn') return { name, text: pgnOf(save) }
  if (format === 'fen') return { name, text: `${save.finalFen}\n` }
  const facts = game instanceof LiveGame ? game.chess.facts() : []
  return { name, text: `${JSON.stringify({ ...save, facts }, null, 2)}\n` }
}
