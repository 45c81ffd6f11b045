import type { ReactNode } from 'react'
import type { VariantCard } from '../../src-main/core/api/rules-view'
import { showScreen } from '../bridge/screen-store'
import { idsIn, namesOf, variantOf } from '../rules/mix-edits'
import { chooseVariant, useRules } from '../rules/rules-store'

const keyOf = ({ id, key }: VariantCard): string => key ?? id

/** The rules of the position, which are those of the next game. */
export function RulesLine(): ReactNode {
  const { catalogue, choice } = useRules()
  if (!catalogue) return null
  const { variants, shelves } = catalogue
  const builtIn = variants.filter(({ key }) => key === null)
  // The first shelf repeats the best known of the others.
  const shelfOf = ({ id }: VariantCard): unknown => shelves.find(({ ids }) => ids.includes(id))
  const groups = [
    { name: 'Your variants', cards: variants.filter(({ key }) => key !== null) },
    ...shelves.map((shelf) => ({
      name: shelf.name,
      cards: shelf.ids.flatMap((id) =>
        builtIn.filter((card) => card.id === id && shelfOf(card) === shelf),
      ),
    })),
  ].filter(({ cards }) => cards.length > 0)
  const added = namesOf(idsIn(choice), catalogue)
  return (
    <div className="setup-rules">
      <div className="setup-line">
        <select
          className="field"
          aria-label="Variant"
          value={keyOf(variantOf(choice, catalogue))}
          onChange={({ currentTarget: { value } }) =>
            chooseVariant(variants.find((card) => keyOf(card) === value) ?? variants[0])
          }
        >
          {groups.map(({ name, cards }) => (
            <optgroup key={name} label={name}>
              {cards.map((card) => (
                <option key={keyOf(card)} value={keyOf(card)}>
                  {card.name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <button className="button" data-action="setup-rules" onClick={() => showScreen('rules')}>
          More rules
        </button>
      </div>
      {added.length > 0 && <p className="status-detail">With {added.join(', ')}</p>}
    </div>
  )
}
