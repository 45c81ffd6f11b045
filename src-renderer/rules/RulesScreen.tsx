import { useEffect, type ReactNode } from 'react'
import type { RuleCard } from '../../src-main/core/api/rules-view'
import type { AppView } from '../../src-main/core/api/view'
import { hasBegun } from '../bridge/room-phase'
import { RoomTerms } from '../room/RoomTerms'
import { FileReport } from './FileReport'
import { idsIn } from './mix-edits'
import { NextGame } from './NextGame'
import { showFileNews, usePackGaps } from './pack-files'
import { GapTile, RemovedPacks } from './RemovedPacks'
import { loadCatalogue, useRules } from './rules-store'
import './rules.css'
import { RulesToolbar } from './RulesToolbar'
import { BrokenTile, RuleTile } from './RuleTile'

const HEADINGS: Record<RuleCard['category'], string> = {
  custom: 'Your packs',
  movement: 'Movement',
  abilities: 'Piece abilities',
  geometry: 'Board geometry',
  state: 'Piece state',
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
      usePackGaps.setState({ gaps: [] })
    }
  }, [])
  const cards = catalogue?.cards ?? []
  const chosen = cards.filter(({ id }) => idsIn(choice).includes(id))
  return (
    <main className="rules-screen">
      <div className="rules-list">
        {view.room && hasBegun(view.room) && (
          <RoomTerms view={view} room={view.room}>
            <p className="status-detail">
              These cannot change. The switches below are for another game.
            </p>
          </RoomTerms>
        )}
        {catalogue && <RulesToolbar mixes={catalogue.mixes} />}
        <FileReport />
        {Object.entries(HEADINGS).map(([section, heading]) => {
          const listed = cards.filter((card) => sectionOf(card) === section)
          const broken = section === 'custom' ? (catalogue?.brokenPacks ?? []) : []
          const tiles = [
            ...listed.map((card) => <RuleTile key={card.id} card={card} chosen={chosen} />),
            ...broken.map((pack) => <BrokenTile key={pack.key} pack={pack} />),
          ]
          for (const gap of section === 'custom' ? gaps.toSorted((a, b) => a.place - b.place) : [])
            tiles.splice(gap.place, 0, <GapTile key={gap.removedKey} gap={gap} />)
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
      <NextGame chosen={chosen} />
    </main>
  )
}
