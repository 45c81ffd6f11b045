// Loaded on the first import.
import { ask, attempt, useCore } from '../bridge/core-store'
import { showScreen } from '../bridge/screen-store'
import { leavingRoom } from '../room/leave-guard'
import { handToRulesScreen, type FileSource } from '../rules/handed-file'
import { nextTask } from '../ui/next-task'
import { changeHeld, closeImport, useImport } from './import-store'

/** Small enough that a move or a click never waits long behind one. */
const CHUNK_BYTES = 256 * 1024

/** Of the progress bar. The rest is for listing the games. */
const READING_SHARE = 0.25

const isCurrent = (source: FileSource | null): boolean => useImport.getState().source === source

export async function readGames(source: FileSource): Promise<void> {
  const { name, size } = source
  const begun = await ask({ type: 'import-begin', fileName: name, size })
  if (!isCurrent(source)) return
  if (begun.refusal !== null) return closeImport(begun.refusal)
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    const content = await source.read(offset, CHUNK_BYTES).catch(() => null)
    if (!isCurrent(source)) return
    if (!content)
      return closeImport(`${name} could not be read. Check that it is a file, and choose it again.`)
    const { answer, refusal } = await ask({
      type: 'import-chunk',
      content: content as Uint8Array<ArrayBuffer>,
    })
    if (!isCurrent(source)) return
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
    if (!isCurrent(source)) return
    if (!answer) return closeImport(refusal)
    ;({ games, share: listed } = answer)
    useImport.setState({
      reading: { name, games, share: READING_SHARE + (1 - READING_SHARE) * listed },
    })
    // In a browser the core shares the page's thread, which must get to draw and take clicks.
    if (listed < 1 && !window.paratype.desktop) await nextTask()
  }
  const held = games > 1 ? { name, count: games, opened: new Map() } : null
  useImport.setState({ reading: null, held, picking: held && name })
  if (games === 1) await openImported(0)
}

/** A game that was opened before comes back from its save, with any variations that the player added. */
async function openOrImport(index: number): Promise<string | null> {
  const id = useImport.getState().held?.opened.get(index)
  if (id && (await attempt({ type: 'open-game', id })) === null) return null
  return attempt({ type: 'import-game', index })
}

export function openImported(index: number): void | Promise<void> {
  return leavingRoom(async () => {
    const { source } = useImport.getState()
    const error = await openOrImport(index)
    if (error === null) showScreen('game')
    const [{ held }, id] = [useImport.getState(), useCore.getState().view?.game.id]
    if (!isCurrent(source)) return
    if (!held || !id) return closeImport(error)
    // After a failure the list shows, since the other games of the file can still be opened.
    useImport.setState({ error, picking: error === null ? null : held.name })
    if (error === null) changeHeld({ opened: new Map(held.opened).set(index, id) })
  })
}
