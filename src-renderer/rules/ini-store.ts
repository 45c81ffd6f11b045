import { create } from 'zustand'
import type { ImportedSection, IniRow } from '../../src-main/core/api/rules-view'
import { ask } from '../bridge/core-store'
import { nextTask } from '../ui/next-task'
import { showFileNews } from './file-news'
import { addMix, loadCatalogue } from './rules-store'

interface IniState {
  /** The file among whose sections the player is choosing. */
  readonly picking: { readonly fileName: string; readonly rows: readonly IniRow[] } | null
}

export const useIni = create<IniState>(() => ({ picking: null }))

export const closeIniPicker = (): void => useIni.setState({ picking: null })

/** The sections that are being imported. Another import, or Stop, ends this one. */
let running: readonly IniRow[] | null = null

export function stopImporting(): void {
  running = null
}

/** A file of one section needs no picker, unless there is a clash to settle. */
export async function offerSections(fileName: string, rows: readonly IniRow[]): Promise<void> {
  const [only] = rows
  if (rows.length === 1 && only?.state !== 'changed') return importSections(fileName, rows, false)
  showFileNews(null)
  useIni.setState({ picking: { fileName, rows } })
}

/** One at a time, so that the window can draw and take clicks in between. The first is chosen. */
export async function importSections(
  fileName: string,
  rows: readonly IniRow[],
  replace: boolean,
): Promise<void> {
  running = rows
  closeIniPicker()
  const imported: ImportedSection[] = []
  const refused: string[] = []
  for (const [done, { name, section, detail }] of rows.entries()) {
    showFileNews({ type: 'importing-sections', name, done, total: rows.length })
    await nextTask()
    if (running !== rows) break
    const reply = section && (await ask({ type: 'import-section', ...section, replace }))
    if (reply?.answer) imported.push(reply.answer)
    else refused.push(`${name} is refused. ${reply?.refusal ?? detail}`)
  }
  await loadCatalogue()
  if (running !== rows && running !== null) return
  const [first] = imported
  if (first) addMix({ presets: [], packs: [first.id] })
  const names = imported.map(({ name }) => name)
  showFileNews({ type: 'imported-sections', fileName, names, refused })
}
