import { useDeferredValue, useEffect, useId, useRef, useState, type ReactNode } from 'react'
import type { Catalogue, VariantCard } from '../../src-main/core/api/rules-view'
import { isSameMix, mixOf } from './mix-edits'
import { MixChips } from './MixChips'
import { usePackGaps } from './pack-files'
import { RecentChoices } from './RecentChoices'
import { withGaps } from './RemovedPacks'
import { chooseVariant, useRules } from './rules-store'
import { isVariant, searchGames, type Found } from './variant-search'
import { choosePresetGame, PresetGameTile, VariantTile } from './VariantTile'
import './variants.css'

interface VariantPickerProps {
  readonly catalogue: Catalogue
  readonly chosen: VariantCard
}

const OWN_SHELF = 'Your variants'

const keyOf = ({ id, key }: VariantCard): string => key ?? id

/** By name. The player's own come after the well-known ones. */
function shelvesOf({ variants, shelves }: Catalogue, hasGaps: boolean): Map<string, VariantCard[]> {
  const builtIn = shelves.map(({ name, ids }): [string, VariantCard[]] => [
    name,
    ids.flatMap((wanted) => variants.filter(({ id, key }) => key === null && id === wanted)),
  ])
  const own = variants.filter(({ key }) => key !== null)
  return new Map(own.length > 0 || hasGaps ? builtIn.toSpliced(1, 0, [OWN_SHELF, own]) : builtIn)
}

/** One shelf at a time, which scrolls by itself, so that the presets stay near. */
export function VariantPicker({ catalogue, chosen }: VariantPickerProps): ReactNode {
  const [typed, setTyped] = useState('')
  // Keys are not held up while dozens of pictures are drawn.
  const search = useDeferredValue(typed).trim()
  const choice = useRules((state) => state.choice)
  const gaps = usePackGaps().gaps.filter(({ list }) => list === 'variants')
  const headingId = useId()
  const list = useRef<HTMLUListElement>(null)
  const chosenKey = keyOf(chosen)

  const shelves = shelvesOf(catalogue, gaps.length > 0)
  const [open, setOpen] = useState({ name: '', chosenKey: '' })
  if (open.chosenKey !== chosenKey || !shelves.has(open.name)) {
    // The shelf follows a choice that is made elsewhere, but stays where a removal can be undone.
    const holds = (name: string): boolean => shelves.get(name)?.includes(chosen) ?? false
    const isUndoable =
      open.name === OWN_SHELF && gaps.length > 0 && chosen === catalogue.variants[0]
    const name = isUndoable ? OWN_SHELF : [open.name, ...shelves.keys()].find(holds)
    setOpen({ name: name ?? catalogue.shelves[0]?.name ?? '', chosenKey })
    if (chosen.key !== null && !searchGames([chosen], typed)[0]) setTyped('')
  }

  useEffect(() => {
    list.current?.scrollTo(0, 0)
  }, [search, open.name])
  useEffect(() => {
    if (!search && list.current) showChosen(list.current)
  }, [search, chosenKey])

  const presets = catalogue.cards.filter(({ key }) => key === null)
  const find = (text: string): Found[] => searchGames([...catalogue.variants, ...presets], text)
  const found = search ? find(search) : (shelves.get(open.name) ?? [])
  const tiles = found.map((card) =>
    isVariant(card) ? (
      <VariantTile key={keyOf(card)} card={card} isChosen={card === chosen} />
    ) : (
      <PresetGameTile
        key={`preset ${card.id}`}
        card={card}
        isChosen={isSameMix(choice, mixOf(catalogue.variants[0], [card.id], catalogue))}
      />
    ),
  )

  function chooseFirst(): void {
    const [first] = typed.trim() ? find(typed.trim()) : []
    if (first) return isVariant(first) ? chooseVariant(first) : choosePresetGame(first)
  }

  return (
    <section className="variant-picker" aria-labelledby={headingId}>
      <h3 id={headingId}>Variant</h3>
      <input
        className="field"
        type="search"
        aria-label="Search the variants"
        placeholder={`Search ${catalogue.variants.length} variants`}
        data-testid="variant-search"
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && chooseFirst()}
      />
      <RecentChoices catalogue={catalogue} />
      <div className="shelf-names" role="group" aria-label="Families">
        {[...shelves].map(([name, { length }]) => (
          <button
            key={name}
            aria-pressed={!search && name === open.name}
            onClick={() => {
              setTyped('')
              setOpen({ name, chosenKey })
            }}
          >
            {name} <small>{length}</small>
          </button>
        ))}
      </div>
      <ul ref={list} className="variant-tiles" aria-busy={search !== typed.trim()}>
        {search || open.name === OWN_SHELF ? withGaps(tiles, gaps, 'variants') : tiles}
      </ul>
      {search && found.length === 0 && (
        <p className="status-detail" role="status" data-testid="no-variant">
          No variant matches “{search}”. If you have it as a variants.ini, import that.
        </p>
      )}
      <MixChips catalogue={catalogue} of="games" />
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
