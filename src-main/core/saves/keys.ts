import { gameIdSchema } from '../api/schemas'

export const GAMES_FOLDER = 'games'
export const FAREWELLS_FOLDER = 'farewells'
export const BOOKMARK_KEY = 'current-game.json'
export const INDEX_KEY = 'library-index.json'

export const gameKey = (id: string): string => `${GAMES_FOLDER}/${id}.json`

/** The id of the game under a key, if it is a game's. */
export function idIn(key: string): string | null {
  const id = key.slice(GAMES_FOLDER.length + 1, -'.json'.length)
  return gameKey(id) === key && gameIdSchema.safeParse(id).success ? id : null
}
