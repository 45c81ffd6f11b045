import { presetPacks } from '../presets'
import { countAtStart } from '../variants/kinds'
import { startOf } from '../variants/start'
import { onlyDeclares, type Pack } from '../vocabulary/pack'
import { fileOf, rankOf } from '../vocabulary/squares'
import { DEFAULT_VARIANT, forSide, type Variant } from '../vocabulary/variant'
import { CHANGING_CAPTURES, startAttacks, type Placed } from './start-attacks'

const SPOILERS = [...CHANGING_CAPTURES, 'atomic', 'first-blood', 'horde', 'racing-kings']

const fieldOfFact = (packs: readonly Pack[], attr: string, field: string): unknown[] =>
  packs
    .flatMap(({ facts }) => facts.filter((fact) => fact.attr === attr))
    .map(({ value }) => (value as Record<string, unknown>)[field])

const touch = ({ square: a }: Placed, { square: b }: Placed): boolean =>
  Math.abs(fileOf(a) - fileOf(b)) <= 1 && Math.abs(rankOf(a) - rankOf(b)) <= 1

const named = ({ role, square }: Placed): string => `the ${role} on ${square}`

function flawOf(variant: Variant, ids: readonly string[]): string | undefined {
  const { pieces, extinction, blast } = variant
  const isRoyal = ({ role, colour }: Placed): boolean =>
    forSide(pieces[role]?.royal ?? false, colour)
  const isVital = (piece: Placed): boolean =>
    isRoyal(piece) ||
    (!!extinction &&
      (extinction.value ?? 'loss') === 'loss' &&
      extinction.kinds !== 'all' &&
      extinction.kinds.includes(piece.role) &&
      countAtStart(variant, piece.role, piece.colour) <= (extinction.left ?? 0) + 1)
  const inBlast = (victim: Placed): Placed[] =>
    blast || ids.includes('atomic')
      ? startOf(variant).pieces.filter(
          (piece) =>
            piece.colour === victim.colour &&
            touch(piece, victim) &&
            !pieces[piece.role]?.blastProof,
        )
      : []
  const attacks = startAttacks(variant, ids)
  const check = attacks.find(([, victim]) => isVital(victim))
  if (check) return `${named(check[0])} would attack ${named(check[1])} before the first move`
  const win = attacks.find(
    ([, victim]) => ids.includes('first-blood') || inBlast(victim).some(isVital),
  )
  return win && `${named(win[0])} would win with the first move, by taking ${named(win[1])}`
}

/**
 * Why presets that each suit a variant leave it no start worth playing, or `null`. On chess, their
 * `incompatibleWith` sees to that. What a player's own productions do shows only once they are compiled.
 */
export function spoiltStart(variant: Variant, packs: readonly Pack[]): string | null {
  const presets = packs.filter((pack) => presetPacks.includes(pack))
  const hasOwnRules = packs.some((pack) => !presets.includes(pack) && !onlyDeclares(pack))
  const hasNoCheck = fieldOfFact(presets, 'suspended', 'rule').includes('king-safety')
  if (variant.id === DEFAULT_VARIANT || hasOwnRules || hasNoCheck) return null
  const flawWith = (some: readonly Pack[]): string | undefined => {
    const [start = variant.start] = fieldOfFact(some, 'setup', 'fen') as string[]
    return flawOf(
      { ...variant, start },
      some.map(({ id }) => id),
    )
  }
  if (!presets.some(({ id }) => SPOILERS.includes(id))) return null
  // A variant that starts so by itself means to.
  if (!flawWith(presets) || flawWith([])) return null
  const toBlame = presets.reduce((kept, pack) => {
    const others = kept.filter((other) => other !== pack)
    return flawWith(others) ? others : kept
  }, presets)
  return `In ${variant.name} with ${toBlame.map(({ name }) => name).join(' and ')}, ${flawWith(toBlame)}.`
}
