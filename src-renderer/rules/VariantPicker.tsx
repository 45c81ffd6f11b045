import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import type { Catalogue, VariantCard } from '../../src-main/core/api/rules-view'
import { MiniBoard } from '../board/MiniBoard'
import { ExportButton, RemoveButton } from './PackButtons'
import { usePackGaps } from './pack-files'
import { withGaps } from './RemovedPacks'
import { chooseVariant } from './rules-store'
import { holdsEveryWord, searchVariants } from './variant-search'
import './variants.css'

interface VariantPickerProps {
  readonly catalogue: Catalogue
  readonly chosen: VariantCard
}

const keyOf = ({ id, key }: VariantCard): string => key ?? id

/** The variants scroll by themselves, so that the presets stay near however many there are. */
export function VariantPicker({ catalogue, chosen }: VariantPickerProps): ReactNode {
  const [search, setSearch] = useState('')
  const { gaps } = usePackGaps()
  const headingId = useId()
  const shelf = useRef<HTMLUListElement>(null)
  const chosenKey = keyOf(chosen)
  useEffect(() => {
    if (search) shelf.current?.scrollTo(0, 0)
  }, [search])
  useEffect(() => {
    if (!search && shelf.current) showChosen(shelf.current)
  }, [search, chosenKey])
  const found = searchVariants(catalogue.variants, search)
  const tiles = found.map((card) => (
    <VariantTile key={keyOf(card)} card={card} isChosen={card === chosen} />
  ))
  const presets = catalogue.cards.filter(({ name }) => holdsEveryWord(search, [name, 'chess']))
  return (
    <section className="variant-picker" aria-labelledby={headingId}>
      <h3 id={headingId}>Variant</h3>
      <input
        className="field"
        type="search"
        aria-label="Search the variants"
        placeholder={`Search ${catalogue.variants.length} variants`}
        data-testid="variant-search"
        value={search}
        onChange={({ currentTarget }) => setSearch(currentTarget.value)}
        onKeyDown={({ key }) =>
          key === 'Enter' && search.trim() && found[0] && chooseVariant(found[0])
        }
      />
      <ul ref={shelf} className="variant-tiles">
        {withGaps(tiles, gaps, 'variants')}
      </ul>
      {found.length === 0 && (
        <p className="status-detail" role="status" data-testid="no-variant">
          No variant matches “{search.trim()}”.
          {presets.length > 0 &&
            ` Among the presets below: ${presets.map(({ name }) => name).join(', ')}.`}
        </p>
      )}
    </section>
  )
}

/** Scrolls only the shelf, where `scrollIntoView` would move the whole screen. */
function showChosen(shelf: HTMLElement): void {
  const tile = shelf.querySelector('[data-on="true"]')?.getBoundingClientRect()
  if (!tile) return
  const box = shelf.getBoundingClientRect()
  const MARGIN = 4
  const beyond = (before: number, after: number): number =>
    before < 0 ? before - MARGIN : after > 0 ? after + MARGIN : 0
  shelf.scrollBy(
    beyond(tile.left - box.left, tile.right - box.right),
    beyond(tile.top - box.top, tile.bottom - box.bottom),
  )
}

function VariantTile({
  card,
  isChosen,
}: {
  readonly card: VariantCard
  readonly isChosen: boolean
}): ReactNode {
  const { id, name, description, diagram, key } = card
  const descriptionId = useId()
  return (
    <li className="rule-tile" data-variant={id} data-own={key !== null} data-on={isChosen}>
      <MiniBoard
        label={`The start of ${name}`}
        equipment={diagram.equipment}
        pieces={diagram.pieces}
        markers={diagram.markers}
      />
      <div className="rule-text">
        <label className="rule-name">
          {name}
          <input
            type="radio"
            name="variant"
            aria-describedby={descriptionId}
            checked={isChosen}
            onChange={() => chooseVariant(card)}
          />
        </label>
        <p id={descriptionId} className="status-detail">
          {description}
        </p>
        {key !== null && (
          <div className="rule-footer">
            <p className="rule-origin">Your pack</p>
            <ExportButton id={id} name={name} />
            <RemoveButton packKey={key} name={name} list="variants" />
          </div>
        )}
      </div>
    </li>
  )
}
