import { useSyncExternalStore, type ReactNode } from 'react'
import { runCommand } from '../bridge/run-command'

const BUTTONS = [
  ['save', 'save', 'Save as…'],
  ['show-saves', 'load', 'Open…'],
  ['import', 'import', 'Import…'],
  ['export', 'export', 'Export…'],
] as const

// Text grows with the window's height, so width alone does not tell.
const roomInTopBar = matchMedia('(min-width: 1100px) and (min-aspect-ratio: 7 / 5)')

function watchRoom(onChange: () => void): () => void {
  roomInTopBar.addEventListener('change', onChange)
  return () => roomInTopBar.removeEventListener('change', onChange)
}

/** Drawn in the top bar if that has room, and otherwise at the foot of the panel. */
export function FileButtons({ place }: { readonly place: 'top-bar' | 'panel' }): ReactNode {
  const fitsTopBar = useSyncExternalStore(watchRoom, () => roomInTopBar.matches)
  if (fitsTopBar !== (place === 'top-bar')) return null
  return (
    <div className="file-buttons">
      {BUTTONS.map(([command, action, label]) => (
        <button key={action} data-action={action} onClick={() => runCommand(command)}>
          {label}
        </button>
      ))}
    </div>
  )
}
