// Loaded on first use: standard chess needs no other variant, no preset and no check of packs.
import {
  checkPack,
  drawnStart,
  isPreset,
  ownStartFen,
  presets,
  startCount,
  startGame,
  variants,
  type Pack,
  type PackInfo,
  type VariantInfo,
} from '@paratype/chess'
import type { ChosenRules, ReadyRules } from './chosen-rules'
import { handleOf } from './pack-handle'

export function checkRules({ variant, presets: ids, packs: given }: ChosenRules): ReadyRules {
  const packs = given.map((pack) => checkPack(pack))
  const choice = { variant, presets: ids, packs }
  const builtIn = variant === undefined ? null : builtInVariant(variant)
  const count = startCount(choice)
  return {
    chosen: { variant, presets: ids, packs: given },
    variant: builtIn,
    infos: [
      ...packs.filter((pack) => pack.variant).map(infoOf),
      ...presets.filter(({ id }) => ids.includes(id)),
      ...packs.filter((pack) => !pack.variant).map(infoOf),
    ],
    startCount: count,
    startNumber: (seed, chosen) => (count === 0 ? undefined : (chosen ?? drawnStart(seed, count))),
    start: (options) => startGame({ ...choice, ...options }),
    isSetUp: ({ startFen, startNumber }) => startFen !== ownStartFen(choice, startNumber),
  }
}

function builtInVariant(id: string): VariantInfo {
  const found = variants.find((variant) => variant.id === id)
  if (found) return found
  throw new Error(`This version of Paratype Chess has no variant ${JSON.stringify(id)}.`)
}

/** Without the productions, which the window has no use for. */
export function infoOf(pack: Pack): PackInfo {
  const { id, name, description, category, requires, incompatibleWith } = pack
  const handle = isPreset(pack) ? id : handleOf(id)
  // A game cannot have two packs of one ID.
  const excluded = handle === id ? incompatibleWith : [...incompatibleWith, id]
  return { id: handle, name, description, category, requires, incompatibleWith: excluded }
}
