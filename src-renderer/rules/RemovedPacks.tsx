import type { ReactNode } from 'react'
import type { RemovedPack } from '../../src-main/core/api/rules-view'
import { UndoPlaceholder } from '../ui/UndoPlaceholder'
import { restorePack, type PackGap } from './pack-files'

export function RemovedPacks({ packs }: { readonly packs: readonly RemovedPack[] }): ReactNode {
  if (packs.length === 0) return null
  return (
    <section>
      <h3>Recently removed</h3>
      <div className="button-row">
        {packs.map(({ key, name }) => (
          <button
            key={key}
            className="button"
            data-action="restore-pack"
            onClick={() => void restorePack(key)}
          >
            Restore {name}
          </button>
        ))}
      </div>
    </section>
  )
}

/** A list's tiles, with a way back in the place of each that was removed. */
export function withGaps(
  tiles: readonly ReactNode[],
  gaps: readonly PackGap[],
  list: PackGap['list'],
): ReactNode[] {
  return gaps
    .filter((gap) => gap.list === list)
    .sort((a, b) => a.place - b.place)
    .reduce(
      (all, gap) => all.toSpliced(gap.place, 0, <GapTile key={gap.removedKey} gap={gap} />),
      [...tiles],
    )
}

function GapTile({ gap }: { readonly gap: PackGap }): ReactNode {
  return (
    <UndoPlaceholder
      action="undo-remove-pack"
      minHeight={gap.height}
      onUndo={() => void restorePack(gap.removedKey)}
    >
      Removed “{gap.name}”.
    </UndoPlaceholder>
  )
}
