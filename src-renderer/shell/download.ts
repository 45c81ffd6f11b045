import type { TextFile } from '../../src-main/core/rules/rules-view'

/** Long enough for the player to choose a folder, since a browser may read the file only then. */
const KEEP_MS = 600_000

export function download({ name, text }: TextFile): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS)
}
