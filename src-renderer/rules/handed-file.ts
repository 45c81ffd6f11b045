import { create } from 'zustand'
import { showScreen } from '../bridge/screen-store'

/** A file that is read a piece at a time. */
export interface FileSource {
  readonly name: string
  readonly size: number
  readonly read: (offset: number, length: number) => Promise<Uint8Array>
}

export const useHandedFile = create<{ readonly source: FileSource | null }>(() => ({
  source: null,
}))

/** For rules that were dropped, pasted or opened anywhere. The rules screen takes them up. */
export function handToRulesScreen(source: FileSource): void {
  useHandedFile.setState({ source })
  showScreen('rules')
}
