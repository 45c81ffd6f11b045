// Finding the way among a game's variations.
import type { Fork, Place } from '../../src-main/core/api/place'
import type { GameView, PlyView, VariationView } from '../../src-main/core/api/view'

type Listed = Pick<GameView, 'plies'>

/** Every step of the line that the forks lead to, from the start of the game. */
export const lineAlong = ({ plies }: Listed, forks: readonly Fork[]): readonly PlyView[] =>
  forks.reduce(
    (line, { ply, index }) => [
      ...line.slice(0, ply),
      ...(line[ply]?.variations?.[index]?.plies ?? []),
    ],
    plies,
  )

/** The place after `ply` steps along some forks, without those that lie ahead of it. */
export const placeAt = (ply: number, forks: readonly Fork[]): Place => ({
  forks: forks.filter((fork) => fork.ply < ply),
  ply,
})

export const keyOf = ({ forks, ply }: Place): string =>
  `${forks.map((fork) => `${fork.ply}.${fork.index}/`).join('')}${ply}`

/** Each step that is listed from a place, the line's own first, with the place that it leads to. */
export function stepsFrom(game: Listed, { forks, ply }: Place): { uci: string; to: Place }[] {
  const next = lineAlong(game, forks)[ply]
  if (!next) return []
  return [
    { uci: next.uci, to: { forks, ply: ply + 1 } },
    ...(next.variations ?? []).map(({ plies }, index) => ({
      uci: plies[0]?.uci ?? '',
      to: { forks: [...forks, { ply, index }], ply: ply + 1 },
    })),
  ]
}

/** The variation whose first step has led to a place, if any has. */
export function variationBegunAt(game: Listed, { forks, ply }: Place): VariationView | undefined {
  const fork = forks.at(-1)
  if (fork?.ply !== ply - 1) return undefined
  return lineAlong(game, forks.slice(0, -1))[fork.ply]?.variations?.[fork.index]
}
