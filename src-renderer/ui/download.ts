import type { TextFile } from '../../src-main/core/api/files-view'

/** Long enough for the player to choose a folder, since a browser may read the file only then. */
const KEEP_MS = 600_000

export function download({ name, text }: TextFile): void {
  const link = document.createElement('a')
  // A browser would add ".txt" to the name of plain text.
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS)
}
