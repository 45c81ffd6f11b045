import type { ReactNode } from 'react'
import { inInputOrder } from './input-queue'
import { showScreen, useScreen, type Screen } from './screen-store'
import './top-bar.css'

const TABS: readonly (readonly [Screen, string])[] = [
  ['game', 'Game'],
  ['rules', 'Rules'],
  ['lobby', 'Play a friend'],
  ['saves', 'Saved games'],
]

export function TopBar(): ReactNode {
  const { screen: current } = useScreen()
  return (
    <header className="top-bar">
      <h1>Paratype Chess</h1>
      <nav aria-label="Screens">
        {TABS.map(([screen, label]) => (
          <button
            key={screen}
            data-action={`show-${screen}`}
            aria-current={screen === current ? 'page' : undefined}
            onClick={() => inInputOrder(() => showScreen(screen))}
          >
            {label}
          </button>
        ))}
      </nav>
    </header>
  )
}
