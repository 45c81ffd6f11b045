import type { ReactNode } from 'react'
import type { NamedMix } from '../../src-main/core/api/rules-view'
import { idsIn } from './mix-edits'
import { useRules } from './rules-store'
import { chooseNamedMix, chooseSurprise } from './whole-mixes'

/** The ways to choose a whole mix at once. */
export function MixChips({ mixes }: { readonly mixes: readonly NamedMix[] }): ReactNode {
  const choice = useRules(({ choice }) => choice)
  const chosen = idsIn(choice)
  const isChosen = ({ presets }: NamedMix): boolean =>
    presets.length === chosen.length &&
    presets.every((id) => chosen.includes(id)) &&
    (presets.length > 0 || choice.variant === undefined)
  return (
    <div className="chips mix-chips" role="group" aria-label="Mixes">
      {mixes.map((mix) => (
        <button
          key={mix.name}
          className="chip"
          aria-pressed={isChosen(mix)}
          onClick={() => void chooseNamedMix(mix)}
        >
          {mix.name}
        </button>
      ))}
      <button className="chip" data-action="surprise" onClick={() => void chooseSurprise()}>
        Surprise me
      </button>
    </div>
  )
}
