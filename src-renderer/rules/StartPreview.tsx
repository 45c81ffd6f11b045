import type { ReactNode } from 'react'
import { MiniBoard } from '../board/MiniBoard'
import { useRules } from './rules-store'

/** Where the chosen rules would begin. */
export function StartPreview(): ReactNode {
  const { preview, isStale } = useRules()
  return (
    <div className="start-preview" data-testid="start-preview" aria-busy={isStale}>
      <MiniBoard
        label="The starting position"
        equipment={preview?.equipment ?? { files: 8, ranks: 8, holes: [], kinds: [] }}
        pieces={preview?.pieces ?? []}
        markers={preview?.markers ?? []}
      />
    </div>
  )
}
