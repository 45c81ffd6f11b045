import { create } from 'zustand'
import type { Answered } from '../../src-main/core/api/requests'
import type { NamedTrial } from '../../src-main/core/api/rules-view'
import { ask } from '../bridge/core-store'
import { download } from '../ui/download'
import { idsIn } from './mix-edits'
import { addMix, chooseMix, loadCatalogue, useRules } from './rules-store'

/** How the latest import, export or removal went. */
export type FileNews =
  | { readonly type: 'checking'; readonly fileName: string }
  | {
      readonly type: 'imported'
      readonly fileName: string
      readonly isOn: boolean
      readonly trials: readonly NamedTrial[]
    }
  | { readonly type: 'import-failed'; readonly problem: string; readonly replaceWith?: File }
  | { readonly type: 'failed'; readonly problem: string }

export const useFileNews = create<{ readonly news: FileNews | null }>(() => ({ news: null }))

export function showFileNews(news: FileNews | null): void {
  useFileNews.setState({ news })
}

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
  await loadCatalogue()
  if (refusal === null)
    usePackGaps.setState(({ gaps }) => ({ gaps: [...gaps, { ...tile, removedKey, chosenIds }] }))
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
