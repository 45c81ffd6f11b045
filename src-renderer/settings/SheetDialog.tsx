import type { ReactNode } from 'react'
import type { AppView } from '../../src-main/core/api/view'
import { CloseButton, Dialog } from '../ui/Dialog'
import { About } from './About'
import { Settings } from './Settings'
import './settings.css'
import { showSheet, useSheet, type Sheet } from './sheet-store'
import { Shortcuts } from './Shortcuts'

const SHEETS: Record<Sheet, (props: { readonly view: AppView }) => ReactNode> = {
  Settings,
  Shortcuts,
  About,
}

export function SheetDialog({ view }: { readonly view: AppView }): ReactNode {
  const { sheet } = useSheet()
  if (!sheet) return null
  const Page = SHEETS[sheet]
  return (
    <Dialog title={sheet} className="sheet" onClose={() => showSheet(null)}>
      <nav aria-label="Settings and help">
        {(Object.keys(SHEETS) as Sheet[]).map((name) => (
          <button
            key={name}
            aria-current={name === sheet}
            data-autofocus={name === sheet || undefined}
            onClick={() => showSheet(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <div className="sheet-page" key={sheet} tabIndex={sheet === 'Shortcuts' ? 0 : undefined}>
        <Page view={view} />
      </div>
      <CloseButton />
    </Dialog>
  )
}
