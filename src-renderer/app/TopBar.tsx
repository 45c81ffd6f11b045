import type { ReactNode } from 'react'
import type { Command } from '../../src-main/core/api/bridge'
import { useCore } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
import { runCommand } from '../bridge/run-command'
import { showScreen, useScreen, type Screen } from '../bridge/screen-store'
import { FileButtons } from '../files/FileButtons'
import { usePanel } from '../inspector/panel-store'
import { Icon } from '../ui/Icon'
import './top-bar.css'

const TABS: readonly (readonly [Screen, string])[] = [
  ['game', 'Game'],
  ['rules', 'Rules'],
  ['lobby', 'Play a friend'],
  ['saves', 'Saved games'],
]

const LENS = 'M15 15l6 6M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0'
const SPEAKER = 'M3 9.5v5h3.5L11 19V5L6.5 9.5z'
const WAVES = 'M15 9a4.5 4.5 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12'
const CROSS = 'M15.5 9.5l5 5m0-5-5 5'
const SLIDERS =
  'M3 7h9m5 0h4M3 17h4m5 0h9M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0'

export function TopBar(): ReactNode {
  const { screen: current } = useScreen()
  const isInspecting = usePanel(({ isOpen }) => isOpen) && current === 'game'
  const isMuted = useCore(({ view }) => view?.preferences.sound === false)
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
      {current === 'game' && <FileButtons place="top-bar" />}
      <button
        className="tool"
        data-action="toggle-inspector"
        aria-expanded={isInspecting}
        title="See the rules at work (I)"
        onClick={() => runCommand('toggle-inspector')}
      >
        <Icon path={LENS} />
        <span>Inspector</span>
      </button>
      <Tool
        command="toggle-sound"
        label={isMuted ? 'Unmute (M)' : 'Mute (M)'}
        icon={SPEAKER + (isMuted ? CROSS : WAVES)}
      />
      <Tool command="show-settings" label="Settings and help" icon={SLIDERS} />
    </header>
  )
}

interface ToolProps {
  readonly command: Command
  readonly label: string
  readonly icon: string
}

function Tool({ command, label, icon }: ToolProps): ReactNode {
  return (
    <button
      className="tool"
      data-action={command}
      aria-label={label}
      title={label}
      onClick={() => runCommand(command)}
    >
      <Icon path={icon} />
    </button>
  )
}
