import { ifReadable, parseFen } from '../notation/fen'
import { requireVariant } from '../packs/catalogue'
import { equipmentOf } from '../packs/equipment'
import { variants } from '../variants/catalogue'
import { FenError } from '../vocabulary/errors'
import { boardFieldOf, placementOf } from '../vocabulary/placement'
import { DEFAULT_VARIANT, type Variant } from '../vocabulary/variant'

const HOW_TO_NAME = 'Name the variant in a tag above it, as in'

export const ranksOf = (fen: string): string[] => placementOf(fen).split('/')

export const widthOf = (rank: string): number =>
  (rank.match(/\d+|[^~]/g) ?? []).reduce((sum, cell) => sum + (Number(cell) || 1), 0)

/** The width of most ranks, so that a slip in one does not change it. */
export const usualWidth = (ranks: readonly string[]): number =>
  ranks.map(widthOf).sort((a, b) => a - b)[(ranks.length - 1) >> 1] ?? 0

/** Whether the board and the letters are the variant's. The position may still be impossible. */
export const fitsVariant = (fen: string, variant: string): boolean =>
  ifReadable(() => parseFen(`${boardFieldOf(fen)} w`, equipmentOf({ variant }))) !== null

const allVariants = (): Variant[] => variants.map(({ id }) => requireVariant(id))

const startsWith = ({ start }: Variant, fen: string): boolean =>
  ranksOf(start).join() === ranksOf(fen).join()

const tagFor = ({ name }: Variant): string => `[Variant "${name}"]`

/** For a FEN that fits nothing: the variant whose reader will best name the fault. */
function nearest(fen: string): string {
  const widths = ranksOf(fen).map(widthOf)
  const files = usualWidth(ranksOf(fen))
  const asWide = allVariants().filter((variant) => variant.files === files)
  const alike = asWide.filter(({ ranks }) => ranks === widths.length)
  const hasLetters = ({ id }: Variant): boolean => {
    const letters = equipmentOf({ variant: id }).kinds.map(({ letter }) => letter)
    return (boardFieldOf(fen).match(/[a-z]/gi) ?? []).every((l) =>
      letters.includes(l.toUpperCase()),
    )
  }
  if (asWide[0]?.id === DEFAULT_VARIANT || widths.length < 2) return DEFAULT_VARIANT
  const variant = alike.find(hasLetters) ?? alike[0]
  if (variant) return variant.id
  if (widths.some((width) => width !== files)) return DEFAULT_VARIANT
  throw new FenError(
    `The FEN has ${files} files and ${widths.length} ranks, and no built-in variant has such a board.`,
  )
}

/** Chess if the board and the letters allow it, or else the one variant that they do. Throws if there are several. */
export function variantOfFen(fen: string): string {
  if (fitsVariant(fen, DEFAULT_VARIANT)) return DEFAULT_VARIANT
  const fitting = allVariants().filter(({ id }) => fitsVariant(fen, id))
  const starting = fitting.filter((variant) => startsWith(variant, fen))
  const candidates = starting.length > 0 ? starting : fitting
  const [first, second] = candidates
  if (!first || !second) return first?.id ?? nearest(fen)
  const names = candidates.map(({ name }) => name).join(' or ')
  throw new FenError(`The FEN could be a position of ${names}. ${HOW_TO_NAME} ${tagFor(first)}.`)
}

/** What to tell a player whose FEN named no variant, and was opened as this one. */
export function variantNotices(fen: string, opened: string = DEFAULT_VARIANT): string[] {
  const variant = requireVariant(opened)
  if (startsWith(variant, fen)) return []
  if (opened !== DEFAULT_VARIANT)
    return [`The FEN is no position of chess, so it was opened as ${variant.name}, which it fits.`]
  const other = allVariants().find((each) => startsWith(each, fen))
  if (!other) return []
  return [
    `The FEN was opened as chess, but is also the start of ${other.name}. ${HOW_TO_NAME} ${tagFor(other)}.`,
  ]
}
