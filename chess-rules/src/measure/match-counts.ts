import type { ChessSession } from '../vocabulary/session'

/** By deriving production of a game's own network: how many matches it has ever had. */
export function matchCounts(session: ChessSession): Map<string, number> {
  const ends = session.network().filter(({ kind }) => kind === 'derive')
  return new Map(ends.map(({ subject, received }) => [subject, received]))
}

/** Those of some productions that have never matched in a game. */
export function unmatchedIn(session: ChessSession, rules: readonly string[]): string[] {
  const counts = matchCounts(session)
  // The productions that derive fixed facts are not in a game's network.
  return rules.filter((name) =>
    counts.has(name) ? counts.get(name) === 0 : session.whyNot(name) !== null,
  )
}
