import type { ListedGame } from '../formats/game-file'
import type { GameRecord } from '../formats/record'
import { blamingRules } from '../game/blaming-rules'
import { engineOf } from '../game/engine'
import type { Game } from '../game/game'
import { unmatchedIn } from './match-counts'
import { Probe, rateOf, type PackProbe, type Tally } from './probe'

/** What a pack or a production did over many games. */
export interface Total {
  /** The games in which it had a hit. */
  games: number
  hits: number
  opportunities: number
  taken: number
  rate: number | null
}

export interface PackTotal extends Total {
  readonly id: string
  readonly name: string
  /** The games in which it was switched on. */
  gamesOn: number
  readonly productions: (Total & { readonly name: string })[]
}

export interface Probed {
  readonly record: GameRecord
  readonly packs: readonly PackProbe[]
  readonly matched: readonly string[]
}

/** Opens a game and probes it as its moves are read, so that none is played twice. */
export function probeListed(listed: ListedGame): Probed {
  let latest: Probe | undefined
  // Reading starts again, in a new game, if play goes on past a draw.
  const probeOf = (game: Game): Probe => (latest = latest?.game === game ? latest : new Probe(game))
  const { game, record } = listed.open((game, move) => probeOf(game).play(move))
  return blamingRules(() => {
    const packs = probeOf(game).finish()
    const names = packs.flatMap(({ productions }) => productions.map(({ name }) => name))
    const unmatched = unmatchedIn(engineOf(game).session, names)
    return { record, packs, matched: names.filter((name) => !unmatched.includes(name)) }
  })
}

const nothing = (): Total => ({ games: 0, hits: 0, opportunities: 0, taken: 0, rate: null })

function addTo(total: Total, { hits, opportunities, taken }: Tally): void {
  total.games += Math.sign(hits.length)
  total.hits += hits.length
  total.opportunities += opportunities
  total.taken += taken
  total.rate = rateOf(total.taken, total.opportunities)
}

/** Adds up the probes of games. */
export class Survey {
  private games = 0
  private plies = 0
  private readonly packs = new Map<string, PackTotal>()
  private readonly matched = new Set<string>()

  add({ record, packs, matched }: Probed): void {
    this.games++
    this.plies += record.moves.length
    for (const name of matched) this.matched.add(name)
    for (const pack of packs) {
      const { id, name } = pack
      const total = this.packs.get(id) ?? { id, name, gamesOn: 0, ...nothing(), productions: [] }
      this.packs.set(id, total)
      total.gamesOn++
      addTo(total, pack)
      for (const production of pack.productions) {
        let row = total.productions.find(({ name }) => name === production.name)
        if (!row) total.productions.push((row = { name: production.name, ...nothing() }))
        addTo(row, production)
      }
    }
  }

  totals(): { games: number; plies: number; packs: PackTotal[]; neverMatched: string[] } {
    const packs = [...this.packs.values()].sort((a, b) => (a.id < b.id ? -1 : 1))
    const names = packs.flatMap(({ productions }) => productions.map(({ name }) => name))
    const neverMatched = names.filter((name) => !this.matched.has(name))
    return { games: this.games, plies: this.plies, packs, neverMatched }
  }
}
