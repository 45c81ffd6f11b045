import { openFilesOf } from '../variants/board-facts'
import { findVariant } from '../variants/catalogue'
import { chess } from '../variants/chess'
import { hasPockets, hasWalls, isUnique, pseudoRoyalsOf, rolesWith } from '../variants/kinds'
import { startOf } from '../variants/start'
import type { Pack } from '../vocabulary/pack'
import { boardFieldOf } from '../vocabulary/placement'
import { COLOURS } from '../vocabulary/types'
import { DEFAULT_VARIANT, type Variant } from '../vocabulary/variant'

interface Trait {
  /** Completes "This needs …". */
  readonly words: string
  readonly holds: (variant: Variant) => boolean
}

/** What a pack can ask of a variant, besides a piece. */
export const TRAITS: ReadonlyMap<string, Trait> = new Map(
  Object.entries<Trait>({
    'one-royal': {
      words: 'one royal piece on the board for each side',
      holds: (variant) =>
        pseudoRoyalsOf(variant).length === 0 &&
        COLOURS.every((colour) => {
          const [royal, second] = rolesWith(variant, 'royal', colour)
          const stands = startOf(variant).pieces.some(
            (p) => p.role === royal && p.colour === colour,
          )
          return stands && second === undefined && isUnique(variant, royal ?? '', colour)
        }),
    },
    'free-royal': {
      words: 'royal pieces that may go anywhere',
      holds: ({ pieces }) => Object.values(pieces).every(({ royal, region }) => !royal || !region),
    },
    'chess-start': {
      words: 'the board and the start of chess',
      holds: (variant) => boardFieldOf(variant.start) === boardFieldOf(chess.start),
    },
    'open-middle': {
      words: 'empty squares in the middle of both wings',
      holds: (variant) =>
        openFilesOf(variant).filter(({ file }) => file <= Math.ceil(variant.files / 3)).length > 1,
    },
    'material-is-no-goal': {
      words: 'a game that is not lost by running out of pieces',
      holds: ({ extinction }) => !extinction,
    },
    'no-pockets': {
      words: 'a game with no drops or gating',
      holds: (variant) => !hasPockets(variant),
    },
    'plain-captures': {
      words: 'captures that neither explode nor leave walls',
      holds: (variant) => !variant.blast && !hasWalls(variant),
    },
    'uncounted-checks': {
      words: 'a game that does not count checks already',
      holds: ({ checks }) => !checks,
    },
  }),
)

/** Why a preset or a pack cannot be put on a variant, or `null` if it can. */
export function unsuitability(pack: Pack, variant: Variant): string | null {
  const { name, variants = [DEFAULT_VARIANT], needs = [] } = pack
  if (!pack.variant && variants !== 'any' && !variants.includes(variant.id)) {
    const names = variants.map((id) => findVariant(id)?.name ?? id).join(' or ')
    return `${name} is written for ${names}, and not for ${variant.name}.`
  }
  const unmet = needs.find(
    (need) => !(TRAITS.get(need)?.holds(variant) ?? Object.hasOwn(variant.pieces, need)),
  )
  if (unmet === undefined) return null
  const trait = TRAITS.get(unmet)
  return trait
    ? `${name} needs ${trait.words}, unlike ${variant.name}.`
    : `${name} needs the ${unmet}, and ${variant.name} has none.`
}
