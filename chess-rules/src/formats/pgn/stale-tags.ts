import type { GameRecord } from '../record'

export type Tags = GameRecord['tags']

/** These say how and where a game ended. */
const OF_THE_END =
  /^(Termination\w*|(Total)?PlyCount|(Final|End|Current)(FEN|Position|Date|Time)|Game(Duration|EndTime)|(White|Black)(RatingDiff|Clock)|Score|Winner)$/i
const OF_THE_OPENING = /^(ECO\w*|NIC|Opening|(Sub)?Variation)$/i

/** An opening's name may rest on any move up to here. */
const OPENING_PLIES = 30

export const without = (tags: Tags, isStale: (name: string) => boolean): Tags =>
  Object.fromEntries(Object.entries(tags).filter(([name]) => !isStale(name)))

/** The tags that are still true after a game is changed. If moves were taken back, `keptPlies` are left. */
export const tagsAfterChange = (tags: Tags, keptPlies = Infinity): Tags =>
  without(
    tags,
    (name) =>
      OF_THE_END.test(name) ||
      /^result$/i.test(name) ||
      (keptPlies < OPENING_PLIES && OF_THE_OPENING.test(name)),
  )
