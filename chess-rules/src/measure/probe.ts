import type { Rule } from '@paratype/rete'
import type { Proof } from '../explain/provenance'
import type { Game } from '../game'
import { engineOf } from '../game-engine'
import { blamingRules } from '../game-session'
import { moveId } from '../moves'
import { packOfRule } from '../rules/rule-names'
import type { ChessSession } from '../rules/rulebook'
import { matchCounts } from './match-counts'
import { Shadows } from './shadow'
import { endingIn, offersIn, proofOfRule, restraintsIn, shapingRules } from './turn-credits'

/** With fewer opportunities than this, a rate would be mostly chance. */
export const MIN_OPPORTUNITIES = 20

export const FIDE = { id: 'fide', name: 'Standard rules' }

/** What a pack or a production did in one game. */
export interface Tally {
  /** The plies, from 1, at which it allowed, shaped or prevented a move, or ended the game. */
  readonly hits: number[]
  /** The turns on which a legal move needed it. */
  opportunities: number
  /** The turns on which such a move was played. */
  taken: number
  rate: number | null
}

export interface PackProbe extends Tally {
  readonly id: string
  readonly name: string
  readonly productions: (Tally & { readonly name: string })[]
}

export const rateOf = (taken: number, opportunities: number): number | null =>
  opportunities < MIN_OPPORTUNITIES ? null : taken / opportunities

/** These only draw, or tell positions apart, so they have nothing to count. */
const INERT = ['marker', 'status', 'flash', 'feature']
const LASTING = ['change', 'removal']

/** Most of FIDE's productions are steps on the way. Those that a player would call rules have a description. */
const isCounted = ({ name, description, derive }: Rule): boolean =>
  packOfRule(name) === null
    ? description !== undefined && derive?.attr !== 'flaw'
    : !INERT.includes(derive?.attr ?? '')

const namesIn = (proofs: Iterable<Proof>): Set<string> => {
  const names = new Set<string>()
  for (const { packs, rules } of new Set(proofs)) {
    for (const pack of packs) names.add(pack)
    for (const rule of rules) names.add(rule).add(packOfRule(rule) ?? FIDE.id)
  }
  return names
}

function blankRows(session: ChessSession, rules: readonly Rule[]): PackProbe[] {
  const blank = (): Tally => ({ hits: [], opportunities: 0, taken: 0, rate: null })
  return [FIDE, ...session.values('pack')].map(({ id, name }) => ({
    id,
    name,
    ...blank(),
    productions: rules
      .filter((rule) => (packOfRule(rule.name) ?? FIDE.id) === id)
      .map((rule) => ({ name: rule.name, ...blank() })),
  }))
}

/** Replays a game, and counts what each pack and production did in it, FIDE's first. */
export function probeRules(played: Game): PackProbe[] {
  const game = played.at(0)
  const engine = engineOf(game)
  const { session, rulebook } = engine
  const rules = [...rulebook.rules.values()].filter(isCounted)
  const packs = blankRows(session, rules)
  const rows = new Map<string, Tally>(packs.map((pack) => [pack.id, pack]))
  for (const row of packs.flatMap(({ productions }) => productions)) rows.set(row.name, row)
  const rowsOf = (proofs: Iterable<Proof>): Tally[] =>
    [...namesIn(proofs)].flatMap((name) => rows.get(name) ?? [])

  const shaping = shapingRules(rules)
  const lasting = rules.filter(({ derive }) => LASTING.includes(derive?.attr ?? ''))
  const shadows = new Shadows(game)
  const history = played.history()
  let counts = matchCounts(session)
  for (const [index, move] of history.entries()) {
    const offers = offersIn(game, shaping)
    const taken = offers.get(moveId(session, move)) as Proof
    const mattered = [taken, restraintsIn(engine), ...shadows.hindrances(offers)]
    game.play(move.uci)
    shadows.followMove()
    if (lasting.length > 0) {
      // A change is derived only while its move is made, so it shows in the counters alone.
      const before = counts
      counts = matchCounts(session)
      const matched = lasting.filter(({ name }) => counts.get(name) !== before.get(name))
      mattered.push(...matched.map(({ name }) => proofOfRule(name)))
    }
    if (index === history.length - 1) mattered.push(endingIn(engineOf(played)))
    for (const row of rowsOf(offers.values())) row.opportunities++
    for (const row of rowsOf([taken])) row.taken++
    for (const row of rowsOf(mattered)) row.hits.push(index + 1)
  }
  for (const row of rows.values()) row.rate = rateOf(row.taken, row.opportunities)
  return packs
}

/** What each preset and pack of a game did in it. */
export function probeGame(game: Game): PackProbe[] {
  if (engineOf(game).session.values('pack').length === 0) return []
  return blamingRules(() => probeRules(game)).slice(1)
}
