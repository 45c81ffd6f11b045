import { create } from 'zustand'
import type { ExportFormat } from '../../src-main/core/files/export-game'
import { ask, showRefusal } from '../shell/core-store'
import { download } from '../shell/download'

interface ExportState {
  readonly isOpen: boolean
  readonly copied: ExportFormat | null
}

export const useExport = create<ExportState>(() => ({ isOpen: false, copied: null }))

export function showExport(isOpen: boolean): void {
  useExport.setState({ isOpen, copied: null })
}

export async function exportGame(format: ExportFormat): Promise<void> {
  const { answer, refusal } = await ask({ type: 'export-game', format })
  if (answer) download(answer)
  else showRefusal(refusal)
}

export async function copyGame(format: ExportFormat): Promise<void> {
  const { answer, refusal } = await ask({ type: 'export-game', format })
  if (answer && (await copyText(answer.text.trim()))) return useExport.setState({ copied: format })
  showExport(false)
  showRefusal(refusal ?? 'The browser did not allow copying. Export to a file instead.')
}

async function copyText(text: string): Promise<boolean> {
  const { desktop } = window.paratype
  if (desktop) return desktop.copyText(text).then(() => true)
  // A plain-http page on a LAN has no `navigator.clipboard`.
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  document.addEventListener('copy', supply)
  const isCopied = document.execCommand('copy')
  document.removeEventListener('copy', supply)
  return isCopied
}
