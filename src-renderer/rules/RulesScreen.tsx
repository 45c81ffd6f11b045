import { useEffect, type ReactNode } from 'react'
import type { RuleCard } from '../../src-main/core/api/rules-view'
import type { AppView } from '../../src-main/core/api/view'
import { hasBegun } from '../bridge/room-phase'
import { RoomTerms } from '../room/later-room'
import { showFileNews } from './file-news'
import { FileReport } from './FileReport'
import { useHandedFile } from './handed-file'
import { closeIniPicker } from './ini-store'
import { IniPicker } from './IniPicker'
import { idsIn, objectionOf, variantOf } from './mix-edits'
import { MixChips } from './MixChips'
import './next-game.css'
import { NextGame } from './NextGame'
import { importRulesFrom, usePackGaps } from './pack-files'
import { RemovedPacks, withGaps } from './RemovedPacks'
import { loadCatalogue, useRules } from './rules-store'
import './rules.css'
import { RulesToolbar } from './RulesToolbar'
import { BrokenTile, RuleTile } from './RuleTile'
import { VariantPicker } from './VariantPicker'

const HEADINGS: Record<RuleCard['category'], string> = {
  custom: 'Your packs',
  movement: 'Movement',
  abilities: 'Piece abilities',
  geometry: 'Board geometry',
  state: 'Piece state',
  turns: 'Turns and chance',
  winning: 'Winning',
  start: 'Starting position',
}

/** An installed pack is listed with the player's own, whatever category it claims. */
const sectionOf = ({ key, category }: RuleCard): string => (key === null ? category : 'custom')

export function RulesScreen({ view }: { readonly view: AppView }): ReactNode {
  const { catalogue, choice } = useRules()
  const { gaps } = usePackGaps()
  useEffect(() => {
    void loadCatalogue()
    return () => {
      showFileNews(null)
      closeIniPicker()
      usePackGaps.setState({ gaps: [] })
    }
  }, [])
  const { source } = useHandedFile()
  useEffect(() => {
    if (!source || !catalogue) return
    useHandedFile.setState({ source: null })
    void importRulesFrom(source)
  }, [source, catalogue])
  const cards = catalogue?.cards ?? []
  const chosen = cards.filter(({ id }) => idsIn(choice).includes(id))
  const variant = catalogue && variantOf(choice, catalogue)
  return (
    <main className="rules-screen">
      <div className="rules-list">
        {view.room && hasBegun(view.room) && (
          <RoomTerms view={view} room={view.room}>
            <p className="status-detail">
              These cannot change. The choices below are for another game.
            </p>
          </RoomTerms>
        )}
        {catalogue && <RulesToolbar />}
        <FileReport />
        <IniPicker />
        {variant && (
          <>
            <VariantPicker catalogue={catalogue} chosen={variant} />
            <section>
              <h3>Presets on {variant.name}</h3>
              <MixChips catalogue={catalogue} of="presets" />
            </section>
          </>
        )}
        {Object.entries(HEADINGS).map(([section, heading]) => {
          const listed = cards.filter((card) => sectionOf(card) === section)
          const broken = section === 'custom' ? (catalogue?.brokenPacks ?? []) : []
          const present = [
            ...listed.map((card) => (
              <RuleTile
                key={card.id}
                card={card}
                chosen={chosen}
                objection={variant ? objectionOf(variant, card.id) : undefined}
              />
            )),
            ...broken.map((pack) => <BrokenTile key={pack.key} pack={pack} />),
          ]
          const tiles = section === 'custom' ? withGaps(present, gaps, 'switches') : present
          if (tiles.length === 0) return null
          return (
            <section key={section}>
              <h3>{heading}</h3>
              <ul className="rule-tiles">{tiles}</ul>
            </section>
          )
        })}
        <RemovedPacks packs={catalogue?.removedPacks ?? []} />
      </div>
      <NextGame variant={variant} chosen={chosen} />
    </main>
  )
}
