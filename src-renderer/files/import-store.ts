import { create } from 'zustand'
import { ask } from '../bridge/core-store'
import type { FileSource } from '../rules/handed-file'
import type { Query } from '../ui/paging'

/** A file of several games, which the core holds until the next import. */
export interface HeldFile {
  readonly name: string
  readonly count: number
  /** By their place in the file, the IDs that its games were saved under. */
  readonly opened: ReadonlyMap<number, string>
  /** The list comes back as it was left. */
  readonly query?: Query
}

interface ImportState {
  /** The core holds one file, so a later import or a cancel ends the one before. */
  readonly source: FileSource | null
  readonly reading: { readonly name: string; readonly share: number; readonly games: number } | null
  readonly held: HeldFile | null
  /** The name of the file among whose games the player is choosing. */
  readonly picking: string | null
  readonly error: string | null
}

export const NO_IMPORT: ImportState = {
  source: null,
  reading: null,
  held: null,
  picking: null,
  error: null,
}

export const useImport = create<ImportState>(() => NO_IMPORT)

export function closeImport(error: string | null = null): void {
  useImport.setState({ ...NO_IMPORT, error })
  void ask({ type: 'import-cancel' })
}

export function showHeldGames(): void {
  useImport.setState(({ held }) => ({ picking: held?.name ?? null, error: null }))
}

/** A file from which nothing was opened is let go. */
export function closePicker(): void {
  if (useImport.getState().held?.opened.size) useImport.setState({ picking: null, error: null })
  else closeImport()
}

export function changeHeld(changes: Partial<HeldFile>): void {
  useImport.setState(({ held }) => ({ held: held && { ...held, ...changes } }))
}

/** The place in the file of a game, or of the one that it is a copy of. */
export const placeIn = (
  held: HeldFile | null,
  game: { id: string; copyOf: string | null },
): number | undefined =>
  [...(held?.opened ?? [])].find(([, id]) => id === game.id || id === game.copyOf)?.[0]
