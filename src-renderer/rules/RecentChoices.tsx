import type { ReactNode } from 'react'
import type { Catalogue } from '../../src-main/core/api/rules-view'
import { idsIn, isSameMix, mixOf, namesOf, variantOf } from './mix-edits'
import { chooseMix, useRules } from './rules-store'

/** The rules of the last few games. One whose pack has been removed is left out until that is back. */
export function RecentChoices({ catalogue }: { readonly catalogue: Catalogue }): ReactNode {
  const { recent, choice } = useRules()
  const shown = recent.filter((mix) =>
    isSameMix(mix, mixOf(variantOf(mix, catalogue), idsIn(mix), catalogue)),
  )
  if (shown.length === 0) return null
  return (
    <div className="chips mix-chips" role="group" aria-label="Recent" data-testid="recent-choices">
      <span className="status-detail">Recent</span>
      {shown.map((mix, place) => {
        const variant = variantOf(mix, catalogue)
        const names = [
          ...(variant === catalogue.variants[0] ? [] : [variant.name]),
          ...namesOf(idsIn(mix), catalogue),
        ]
        return (
          <button
            key={place}
            className="chip"
            aria-pressed={isSameMix(mix, choice)}
            onClick={() => chooseMix(mix)}
          >
            {names.join(' + ')}
          </button>
        )
      })}
    </div>
  )
}
