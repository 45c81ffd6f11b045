import type { ReactNode } from 'react'
import { runCommand } from '../shell/commands'

const BUTTONS = [
  ['save', 'save', 'Save as…'],
  ['show-saves', 'load', 'Open…'],
  ['import', 'import', 'Import…'],
  ['export', 'export', 'Export…'],
] as const

export function FileButtons(): ReactNode {
  return (
    <div className="controls file-buttons">
      {BUTTONS.map(([command, action, label]) => (
        <button
          key={action}
          className="control"
          data-action={action}
          onClick={() => runCommand(command)}
        >
          {label}
        </button>
      ))}
    </div>
  )
}
