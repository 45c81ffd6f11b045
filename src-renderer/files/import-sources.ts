import type { FileSource } from '../rules/handed-file'
import { isTakenByForm } from '../ui/keys'
import { closeImport, NO_IMPORT, useImport } from './import-store'

async function importGames(source: FileSource): Promise<void> {
  const { name } = source
  useImport.setState({ ...NO_IMPORT, source, reading: { name, share: 0, games: 0 } })
  const part = await import('./read-games').catch(() => null)
  if (useImport.getState().source !== source) return
  if (part) return part.readGames(source)
  closeImport('The reader of files could not be loaded. Check your connection and try again.')
}

const importFile = (file: File): Promise<void> =>
  importGames({
    name: file.name,
    size: file.size,
    read: async (offset, length) =>
      new Uint8Array(await file.slice(offset, offset + length).arrayBuffer()),
  })

/** Needs a click or a key just before it, or the browser shows no dialog. */
export function chooseGameFile(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true })
  // In the page, where the desktop hears of the choice and remembers its folder.
  document.body.append(input)
  input.addEventListener('cancel', () => input.remove())
  input.addEventListener('change', () => {
    input.remove()
    const [file] = input.files ?? []
    if (file) void importFile(file)
  })
  input.click()
}

/** Takes up the file that the system or the native menu has given the desktop app, if any. */
export async function importOpenedFile(): Promise<void> {
  const { desktop } = window.paratype
  const file = await desktop?.takeOpenedFile()
  if (desktop && file) await importGames({ ...file, read: desktop.readOpenedFile })
}

/** `takeRulesFile` is offered each JSON file first, and gives whether it has taken it. */
export function acceptDropsAndPastes(takeRulesFile: (file: File) => boolean): void {
  function accept(event: Event, transfer: DataTransfer | null): void {
    const [file] = transfer?.files ?? []
    const text = isTakenByForm(event) ? '' : transfer?.getData('text/plain').trim()
    if (file) {
      const isTaken = /\.json$/i.test(file.name) && takeRulesFile(file)
      if (!isTaken) void importFile(file)
    } else if (text) void importFile(new File([text], 'Pasted text'))
    else return
    event.preventDefault()
  }

  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files') || !isTakenByForm(event)) event.preventDefault()
  })
  window.addEventListener('drop', (event) => accept(event, event.dataTransfer))
  window.addEventListener('paste', (event) => accept(event, event.clipboardData))
}
