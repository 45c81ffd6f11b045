import type { ReactNode } from 'react'
import type { Catalogue, NamedMix } from '../../src-main/core/api/rules-view'
import { isSameMix, namesOf, variantOf } from './mix-edits'
import { useRules } from './rules-store'
import { chooseNamedMix, chooseSurprise } from './whole-mixes'

interface MixChipsProps {
  readonly catalogue: Catalogue
  /** Whole games, each with its variant, or presets for the variant that is chosen. */
  readonly of: 'games' | 'presets'
}

/** The ways to choose a whole mix at once. */
export function MixChips({ catalogue, of }: MixChipsProps): ReactNode {
  const choice = useRules(({ choice }) => choice)
  const isGames = of === 'games'
  const chosen = variantOf(choice, catalogue)
  const isChosen = ({ variant, presets }: NamedMix): boolean =>
    isSameMix(
      choice,
      variant || presets.length === 0
        ? { variant, presets, packs: [] }
        : { variant: choice.variant, presets, packs: chosen.key === null ? [] : [chosen.id] },
    )
  const partsOf = ({ variant, presets }: NamedMix): string[] => [
    ...(variant ? [variantOf({ variant, packs: [] }, catalogue).name] : []),
    ...namesOf(presets, catalogue),
  ]
  const surprise = (
    <button
      className="chip"
      data-action={isGames ? 'surprise' : 'surprise-presets'}
      onClick={() => void chooseSurprise(of)}
    >
      {isGames ? 'Surprise me' : 'Random presets'}
    </button>
  )
  return (
    <div className="chips mix-chips" role="group" aria-label={isGames ? 'Only here' : 'Mixes'}>
      {isGames && surprise}
      {isGames && <span className="status-detail">Only here</span>}
      {catalogue.mixes
        .filter(({ variant }) => isGames === (variant !== undefined))
        .map((mix) => (
          <button
            key={mix.name}
            className="chip"
            title={partsOf(mix).join(' + ')}
            aria-pressed={isChosen(mix)}
            onClick={() => void chooseNamedMix(mix)}
          >
            {mix.name}
          </button>
        ))}
      {!isGames && surprise}
    </div>
  )
}
