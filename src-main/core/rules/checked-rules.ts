// Loaded on first use: standard chess needs no other variant, no preset and no check of packs.
import {
  checkPack,
  presets,
  startCount,
  startGame,
  variants,
  type PackInfo,
  type VariantInfo,
} from '@paratype/chess'
import type { ChosenRules, ReadyRules } from './chosen-rules'

export function checkRules({ variant, presets: ids, packs: given }: ChosenRules): ReadyRules {
  const packs = given.map((pack) => checkPack(pack))
  const choice = { variant, presets: ids, packs }
  return {
    chosen: { variant, presets: ids, packs: given },
    variant: variant === undefined ? null : builtInVariant(variant),
    infos: [
      ...packs.filter((pack) => pack.variant),
      ...presets.filter(({ id }) => ids.includes(id)),
      ...packs.filter((pack) => !pack.variant),
    ].map(infoOf),
    startCount: startCount(choice),
    start: (options) => startGame({ ...choice, ...options }),
  }
}

function builtInVariant(id: string): VariantInfo {
  const found = variants.find((variant) => variant.id === id)
  if (found) return found
  throw new Error(`This version of Paratype Chess has no variant ${JSON.stringify(id)}.`)
}

/** Without the productions, which the window has no use for. */
export function infoOf(pack: PackInfo): PackInfo {
  const { id, name, description, category, requires, incompatibleWith } = pack
  return { id, name, description, category, requires, incompatibleWith }
}
