import type { ReactNode } from 'react'
import { CloseButton, Dialog } from '../ui/Dialog'
import { copyGame, exportGame, showExport, useExport } from './export-store'
import './file-dialogs.css'

const FORMATS = [
  ['pgn', 'The moves and comments, for any chess program'],
  ['json', 'The whole game with its rules, packs and clock, for this app'],
  ['fen', 'The latest position alone, without the moves or the rules'],
] as const

export function ExportDialog(): ReactNode {
  const { isOpen, copied, caveat } = useExport()
  if (!isOpen) return null
  return (
    <Dialog title="Export this game" className="export-dialog" onClose={() => showExport(false)}>
      {FORMATS.map(([format, purpose]) => (
        <form
          key={format}
          method="dialog"
          className="export-format"
          aria-label={format}
          onSubmit={() => void exportGame(format)}
        >
          <p>
            <strong>{format.toUpperCase()}</strong>
            <span className="status-detail">{purpose}</span>
          </p>
          {format !== 'json' && (
            <button
              type="button"
              className="button"
              aria-live="polite"
              data-action={`copy-${format}`}
              onClick={() => void copyGame(format)}
            >
              {copied === format ? 'Copied' : 'Copy'}
            </button>
          )}
          <button className="button primary" data-action={`export-${format}`}>
            Save file
          </button>
        </form>
      ))}
      {caveat && (
        <p className="callout warning" role="status" data-testid="export-caveat">
          {caveat}
        </p>
      )}
      <CloseButton />
    </Dialog>
  )
}
