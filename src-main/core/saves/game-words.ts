// What a search finds a saved game by: all that its row shows, and other ways to write the same.
import type { Colour } from '@paratype/chess'
import { localDay } from '../platform/local-day'
import type { GameDigest } from './game-digest'
import { equipmentIn, ruleNamesOf } from './game-summary'

/** What a row's words depend on, besides its game. */
export interface Viewer {
  /** The page's, which need not be the core's. */
  readonly locale?: string | undefined
  /** Of the game on the board. */
  readonly currentId?: string
}

type Sides = Readonly<Record<Colour, string>>

const USUAL_SIDES: Sides = { white: 'white', black: 'black' }
const SCORES = { white: '1-0', black: '0-1', none: '1/2-1/2 draw' }

function stateOf({ id, outcome, room }: GameDigest, currentId: string | undefined): string {
  if (outcome) return `${outcome.reason} ${SCORES[outcome.winner ?? 'none']}`
  const adjourned = room?.state === 'open' ? `adjourned in room ${room.code}` : ''
  return `unfinished ${adjourned} ${id === currentId ? 'on the board' : ''}`
}

export function wordsFor({ locale, currentId }: Viewer): (game: GameDigest) => (string | null)[] {
  const dateFormats = [
    new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    new Intl.DateTimeFormat(locale, { dateStyle: 'long' }),
  ]
  const sidesByRules = new Map<string, Sides>()

  /** A player with no name, whose opponent has one, goes by the name of their side. */
  function playersOf(game: GameDigest): (string | null)[] {
    const { white, black } = game.players
    if ((white === null) === (black === null)) return [white, black]
    const rules = JSON.stringify(game.rules)
    const sides = sidesByRules.get(rules) ?? equipmentIn(game)?.appearance?.sides ?? USUAL_SIDES
    sidesByRules.set(rules, sides)
    return [white ?? sides.white, black ?? sides.black]
  }

  return (game) => {
    const time = Date.parse(game.updatedAt)
    return [
      game.name,
      game.isCopy ? '(copy)' : null,
      ...playersOf(game),
      ruleNamesOf(game).join(' ') || 'standard chess',
      game.firstMoves.join(' ') || 'no moves',
      stateOf(game, currentId),
      localDay(game.updatedAt),
      ...(Number.isNaN(time) ? [] : dateFormats.map((format) => format.format(time))),
    ]
  }
}
