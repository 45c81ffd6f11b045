import { create } from 'zustand'
import { ask } from '../bridge/core-store'
import type { FileSource } from '../rules/handed-file'

interface ImportState {
  /** The core holds one file, so a later import or a cancel ends the one before. */
  readonly source: FileSource | null
  readonly reading: { readonly name: string; readonly share: number; readonly games: number } | null
  /** The name of the file among whose games the player is choosing. */
  readonly picking: string | null
  readonly error: string | null
}

const IDLE: ImportState = { source: null, reading: null, picking: null, error: null }

export const useImport = create<ImportState>(() => IDLE)

export function closeImport(error: string | null = null): void {
  useImport.setState({ ...IDLE, error })
  void ask({ type: 'import-cancel' })
}
