import { create } from 'zustand'
import type { Answered } from '../../src-main/core/api/requests'
import { ask } from '../bridge/core-store'
import { download } from '../ui/download'
import { showFileNews } from './file-news'
import type { FileSource } from './handed-file'
import { offerSections } from './ini-store'
import { idsIn } from './mix-edits'
import { addMix, chooseMix, loadCatalogue, useRules } from './rules-store'

export async function importRulesFile(file: File, replace = false): Promise<void> {
  const fileName = file.name
  const fail = (problem: string): void => showFileNews({ type: 'import-failed', problem })
  const limit = useRules.getState().catalogue?.maxFileBytes ?? 0
  showFileNews({ type: 'checking', fileName })
  // One byte over the limit is enough for the core to refuse a file, however large it is.
  const bytes = await file
    .slice(0, limit + 1)
    .arrayBuffer()
    .catch(() => null)
  if (!bytes) return fail(`${fileName} could not be read. Choose it again.`)

  const content = new Uint8Array(bytes)
  const { answer, refusal } = await ask({ type: 'import-rules', fileName, content, replace })
  if (answer?.type === 'sections') return offerSections(fileName, answer.rows)
  await loadCatalogue()
  if (!answer) return fail(refusal)
  if (answer.type === 'clash') {
    return showFileNews({ type: 'import-failed', problem: answer.problem, replaceWith: file })
  }
  if (answer.isRuleset) chooseMix({ ...answer.mix, startNumber: answer.startNumber })
  else addMix(answer.mix)
  const isOn = idsIn(answer.mix).every((id) => idsIn(useRules.getState().choice).includes(id))
  showFileNews({ type: 'imported', fileName, isOn, trials: answer.trials })
}

/** The desktop hands over no more than this at a time. */
const PIECE_BYTES = 256 * 1024

export async function importRulesFrom({ name, size, read }: FileSource): Promise<void> {
  const end = Math.min(size, (useRules.getState().catalogue?.maxFileBytes ?? 0) + 1)
  const pieces: Uint8Array<ArrayBuffer>[] = []
  try {
    for (let at = 0; at < end; at += PIECE_BYTES) pieces.push((await read(at, PIECE_BYTES)).slice())
  } catch {
    const problem = `${name} could not be read. Choose it again.`
    return showFileNews({ type: 'import-failed', problem })
  }
  await importRulesFile(new File(pieces, name))
}

export async function exportRuleset(): Promise<void> {
  deliver(await ask({ type: 'export-ruleset', rules: useRules.getState().choice }))
}

export async function exportPack(id: string): Promise<void> {
  deliver(await ask({ type: 'export-pack', id }))
}

/** Holds a removed pack's place, so that no other pack moves under the finger. */
export interface PackGap {
  readonly name: string
  readonly list: 'variants' | 'switches'
  /** In that list, and in pixels. */
  readonly place: number
  readonly height: number
  readonly removedKey: string
  /** The pack's ID, if it was switched on. */
  readonly chosenIds: readonly string[]
}

export const usePackGaps = create<{ readonly gaps: readonly PackGap[] }>(() => ({ gaps: [] }))

export async function removePack(
  key: string,
  tile: Pick<PackGap, 'name' | 'list' | 'place' | 'height'>,
): Promise<void> {
  const { catalogue, choice } = useRules.getState()
  const id = catalogue?.[tile.list === 'variants' ? 'variants' : 'cards'].find(
    (card) => card.key === key,
  )?.id
  const chosenIds = idsIn(choice).filter((chosen) => chosen === id)
  const { answer: removedKey, refusal } = await ask({ type: 'remove-pack', key })
  if (refusal !== null) showFileNews({ type: 'failed', problem: refusal })
  await loadCatalogue(() => {
    if (refusal === null)
      usePackGaps.setState(({ gaps }) => ({ gaps: [...gaps, { ...tile, removedKey, chosenIds }] }))
  })
}

export async function restorePack(key: string): Promise<void> {
  const { refusal } = await ask({ type: 'restore-pack', key })
  if (refusal !== null)
    showFileNews({ type: 'failed', problem: `It could not be restored: ${refusal}` })
  await loadCatalogue()
  const { gaps } = usePackGaps.getState()
  usePackGaps.setState({ gaps: gaps.filter(({ removedKey }) => removedKey !== key) })
  addMix({ presets: [], packs: gaps.find(({ removedKey }) => removedKey === key)?.chosenIds ?? [] })
}

function deliver({ answer, refusal }: Answered<'export-pack' | 'export-ruleset'>): void {
  if (answer) download(answer)
  else showFileNews({ type: 'failed', problem: refusal })
}
