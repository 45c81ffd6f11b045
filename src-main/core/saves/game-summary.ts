// A digest in words and as a picture. Neither compiles the game's rules.
import {
  equipmentOf,
  neutralsOfFen,
  piecesOfFen,
  presets,
  variants,
  type Equipment,
  type Pack,
} from '@paratype/chess'
import type { GameSummary } from '../api/library-view'
import type { GameDigest } from './game-digest'

const nameIn = (named: readonly { id: string; name: string }[], id: string): string =>
  named.find((each) => each.id === id)?.name ?? id

/** The variant comes first, unless it is chess. */
export const ruleNamesOf = ({ rules }: GameDigest): string[] => [
  ...(rules.variant === undefined ? [] : [nameIn(variants, rules.variant)]),
  ...rules.packs.flatMap(({ name, variant }) => (variant ? name : [])),
  ...rules.presets.map((id) => nameIn(presets, id)),
  ...rules.packs.flatMap(({ name, variant }) => (variant ? [] : name)),
]

/** `null` if its packs are faulty. They are checked when the game is opened, which then says how. */
export function equipmentIn({ rules }: GameDigest): Equipment | null {
  try {
    // Of a pack, only its declarations are read.
    return equipmentOf({
      variant: rules.variant,
      presets: rules.presets.filter((id) => presets.some((preset) => preset.id === id)),
      packs: rules.packs.map((pack) => ({
        schema: {},
        ...pack,
        facts: pack.facts ?? [],
      })) as unknown as Pack[],
    })
  } catch {
    return null
  }
}

function pictureOf(digest: GameDigest): Pick<GameSummary, 'equipment' | 'pieces' | 'neutrals'> {
  const equipment = equipmentIn(digest)
  const empty = { equipment: equipment ?? equipmentOf(), pieces: [], neutrals: [] }
  if (!equipment) return empty
  try {
    return {
      equipment,
      pieces: piecesOfFen(digest.finalFen, equipment),
      neutrals: neutralsOfFen(digest.finalFen, equipment),
    }
  } catch {
    return empty
  }
}

export function summarise(digest: GameDigest): GameSummary {
  const { rules, finalFen, ...shown } = digest
  return { ...shown, ruleNames: ruleNamesOf(digest), ...pictureOf(digest) }
}
