import { create } from 'zustand'
import type { ExportFormat } from '../../src-main/core/api/files-view'
import { copyText } from '../bridge/clipboard'
import { ask, showRefusal } from '../bridge/core-store'
import { download } from '../ui/download'

interface ExportState {
  readonly isOpen: boolean
  readonly copied: ExportFormat | null
  /** What the last export left out. */
  readonly caveat: string | null
}

export const useExport = create<ExportState>(() => ({ isOpen: false, copied: null, caveat: null }))

export function showExport(isOpen: boolean): void {
  useExport.setState({ isOpen, copied: null, ...(isOpen && { caveat: null }) })
}

export async function exportGame(format: ExportFormat): Promise<void> {
  const { answer, refusal } = await ask({ type: 'export-game', format })
  if (!answer) return showRefusal(refusal)
  download(answer)
  useExport.setState({ caveat: answer.caveat })
}

export async function copyGame(format: ExportFormat): Promise<void> {
  const { answer, refusal } = await ask({ type: 'export-game', format })
  if (answer && (await copyText(format === 'fen' ? answer.text.trim() : answer.text)))
    return useExport.setState({ copied: format, caveat: answer.caveat })
  showExport(false)
  showRefusal(refusal ?? 'The browser did not allow copying. Export to a file instead.')
}
