import { create } from 'zustand'
import { ask, attempt } from '../bridge/core-store'
import { showScreen } from '../bridge/screen-store'
import { leavingRoom } from '../room/leave-guard'
import { handToRulesScreen, type FileSource } from '../rules/handed-file'
import { nextTask } from '../ui/next-task'

/** Small enough that a move or a click never waits long behind one. */
const CHUNK_BYTES = 256 * 1024

/** Of the progress bar. The rest is for listing the games. */
const READING_SHARE = 0.25

interface ImportState {
  readonly reading: { readonly name: string; readonly share: number; readonly games: number } | null
  /** The name of the file among whose games the player is choosing. */
  readonly picking: string | null
  readonly error: string | null
}

const IDLE: ImportState = { reading: null, picking: null, error: null }

export const useImport = create<ImportState>(() => IDLE)

/** The core holds one file, so a later import or a cancel ends the one before. */
let current: FileSource | null = null

export function importFile(file: File): Promise<void> {
  return importGames({
    name: file.name,
    size: file.size,
    read: async (offset, length) =>
      new Uint8Array(await file.slice(offset, offset + length).arrayBuffer()),
  })
}

export async function importGames(source: FileSource): Promise<void> {
  current = source
  const { name, size } = source
  useImport.setState({ ...IDLE, reading: { name, share: 0, games: 0 } })
  const begun = await ask({ type: 'import-begin', fileName: name, size })
  if (current !== source) return
  if (begun.refusal !== null) return closeImport(begun.refusal)
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    const content = await source.read(offset, CHUNK_BYTES).catch(() => null)
    if (current !== source) return
    if (!content)
      return closeImport(`${name} could not be read. Check that it is a file, and choose it again.`)
    const { answer, refusal } = await ask({
      type: 'import-chunk',
      content: content as Uint8Array<ArrayBuffer>,
    })
    if (current !== source) return
    if (refusal !== null) return closeImport(refusal)
    if (answer === 'variants') {
      closeImport()
      return handToRulesScreen(source)
    }
    const share = (READING_SHARE * (offset + content.length)) / size
    useImport.setState({ reading: { name, share, games: 0 } })
  }
  let [games, listed] = [0, 0]
  while (listed < 1) {
    const { answer, refusal } = await ask({ type: 'import-scan' })
    if (current !== source) return
    if (!answer) return closeImport(refusal)
    ;({ games, share: listed } = answer)
    useImport.setState({
      reading: { name, games, share: READING_SHARE + (1 - READING_SHARE) * listed },
    })
    // In a browser the core shares the page's thread, which must get to draw and take clicks.
    if (listed < 1 && !window.paratype.desktop) await nextTask()
  }
  useImport.setState({ reading: null, picking: games > 1 ? name : null })
  if (games === 1) await openImported(0)
}

export function openImported(index: number): void | Promise<void> {
  return leavingRoom(async () => {
    const source = current
    const error = await attempt({ type: 'import-game', index })
    if (error === null) showScreen('game')
    if (current !== source) return
    // The other games of the file can still be opened.
    if (error !== null && useImport.getState().picking !== null) useImport.setState({ error })
    else closeImport(error)
  })
}

export function closeImport(error: string | null = null): void {
  current = null
  useImport.setState({ ...IDLE, error })
  void ask({ type: 'import-cancel' })
}
