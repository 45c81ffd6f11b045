import type { ReactNode } from 'react'
import { Notice } from '../ui/Notice'
import './files.css'
import { closeImport, useImport } from './import-store'

/** A notice, so that a game can be played while a large file is read. */
export function ImportNews(): ReactNode {
  const { reading, picking, error } = useImport()
  if (reading) {
    return (
      <div className="notice import-progress" data-testid="import-progress">
        <p>
          Reading {reading.name}: {reading.games.toLocaleString()} games
        </p>
        <progress aria-label="Share of the file read" value={reading.share} />
        <button className="button" data-action="cancel-import" onClick={() => closeImport()}>
          Cancel
        </button>
      </div>
    )
  }
  if (error === null || picking !== null) return null
  return (
    <Notice testId="import-error" action="Dismiss" onAction={() => closeImport()}>
      {error}
    </Notice>
  )
}
