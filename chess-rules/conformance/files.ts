import { readFileSync } from 'node:fs'
import { Game, GameFileReader } from '../src'
import { same } from './tables'

const ENDINGS = {
  checkmate: 'checkmate',
  'threefold-repetition': 'threefold',
  'insufficient-material': 'insufficient-material',
}

const listings = new Map()

function gamesOf(file, folder) {
  const url = new URL(file, folder)
  if (!listings.has(url.href)) {
    const reader = new GameFileReader(file)
    listings.set(url.href, [...reader.push(readFileSync(url)), ...reader.end()])
  }
  return listings.get(url.href)
}

const plainFen = (game) =>
  game
    .fen()
    .replace(/\[.*\]|~/g, '')
    .split(' ', 4)
    .join(' ')

export function checkPublicGame({ file, index, variant, plies, finalFen }, folder) {
  const games = gamesOf(file, folder)
  const rows = readFileSync(new URL('expected.jsonl', folder), 'utf8').split(`"${file}"`).length - 1
  same('games', games.length, rows)
  const { game, record } = games[index].open()
  same(
    'game',
    [record.presets.join() || 'standard', record.moves.length, plainFen(game)],
    [variant, plies, finalFen],
  )
}

export function checkEverydayFile({ file, games, error }, folder) {
  let opened
  try {
    opened = gamesOf(file, folder).map((listed) => listed.open())
  } catch (thrown) {
    // The file's name is in the message, and must not be what satisfies the check.
    if (error && thrown.message.replace(file, '').toLowerCase().includes(error.toLowerCase()))
      return
    throw thrown
  }
  same('games', opened.length, games?.length)
  games.forEach(({ plies, finalFen, white, ending }, i) => {
    const { game, record } = opened[i]
    same('game', [record.moves.length, plainFen(game)], [plies, finalFen])
    if (white) same('White', record.tags.White, white)
    if (!ending) return
    const byRule = new Game({ fen: game.fen() }).result()
    same('ending', ENDINGS[game.result()?.reason] ?? ENDINGS[byRule?.reason] ?? 'none', ending)
  })
}
