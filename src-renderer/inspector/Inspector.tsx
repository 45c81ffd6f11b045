import { useEffect, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { lineAlong } from '../history/places'
import { travelBy, useTravel } from '../history/travel-store'
import { FactsTab } from './Facts'
import { choose, TABS, useInspector } from './inspector-store'
import './inspector.css'
import { MoveTab } from './MoveTab'
import { NetworkTab } from './NetworkTab'
import { PacksTab } from './PacksTab'
import { toggleInspector } from './panel-store'
import { ProductionsTab } from './ProductionsTab'
import { TrialTab } from './TrialTab'

const PAGES: Record<(typeof TABS)[number], (props: { readonly ply: number }) => ReactNode> = {
  Move: MoveTab,
  Try: TrialTab,
  Facts: FactsTab,
  Productions: ProductionsTab,
  Network: NetworkTab,
  Packs: PacksTab,
}

/** The board captures the pointer, so a `click` would name the board and not the square. */
const PRESSES = ['pointerdown', 'keydown'] as const

function notePressedSquare(event: Event): void {
  if (event instanceof KeyboardEvent && !['Enter', ' '].includes(event.key)) return
  const square = (event.target as Element).closest<HTMLElement>('[data-square]')?.dataset.square
  if (square) choose({ square })
}

export function Inspector({ game }: { readonly game: GameView }): ReactNode {
  const { tab, square } = useInspector()
  const past = useTravel((travel) => travel.past)
  const plies = lineAlong(game, past?.forks ?? [])
  const ply = past?.ply ?? plies.length
  useEffect(() => {
    for (const type of PRESSES) document.addEventListener(type, notePressedSquare)
    return () => PRESSES.forEach((type) => document.removeEventListener(type, notePressedSquare))
  }, [])
  const Page = PAGES[tab]
  const move = plies[ply - 1]
  return (
    <aside className="inspector" aria-label="Inspector">
      <header>
        <button
          aria-label="Inspect the previous move"
          disabled={!move}
          onClick={() => travelBy(-1)}
        >
          ‹
        </button>
        <button
          aria-label="Inspect the next move"
          disabled={ply === plies.length}
          onClick={() => travelBy(1)}
        >
          ›
        </button>
        <h2>{move ? `Ply ${ply}: ${move.san}` : 'Starting position'}</h2>
        <button aria-label="Close the inspector" onClick={toggleInspector}>
          ×
        </button>
      </header>
      <nav aria-label="Inspector pages">
        {TABS.map((name) => (
          <button key={name} aria-current={name === tab} onClick={() => choose({ tab: name })}>
            {name === 'Facts' && square ? `Facts: ${square}` : name}
          </button>
        ))}
      </nav>
      <div className="inspector-page" key={tab}>
        <Page ply={ply} />
      </div>
    </aside>
  )
}
