import type { ReactNode } from 'react'
import { usePanel } from '../inspector/panel-store'
import { runCommand } from './commands'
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
  const isInspecting = usePanel(({ isOpen }) => isOpen) && current === 'game'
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
      <button
        className="inspector-toggle"
        data-action="toggle-inspector"
        aria-expanded={isInspecting}
        title="See the rules at work (I)"
        onClick={() => runCommand('toggle-inspector')}
      >
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d="M15 15l6 6M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0" />
        </svg>
        <span>Inspector</span>
      </button>
    </header>
  )
}
