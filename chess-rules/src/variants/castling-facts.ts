import { given, type ChessFact } from '../vocabulary/facts'
import { fileName, fileOf, rankOf } from '../vocabulary/squares'
import { COLOURS, type Colour, type Role } from '../vocabulary/types'
import { forSide, type Variant } from '../vocabulary/variant'
import { parseBetza } from './betza'
import { isUnique, rolesWith } from './piece-facts'
import { startOf } from './start'

/** Whether a king that goes this far towards its rook can only be castling. */
function isUnmistakable(
  { pieces }: Variant,
  king: Role,
  colour: Colour,
  distance: number,
): boolean {
  const terms = parseBetza(forSide(pieces[king]?.moves ?? '', colour))
  const goesThere = terms.some(({ vectors, min, max }) =>
    vectors.some(([dx, dy]) => {
      const steps = distance / Math.abs(dx)
      return dy === 0 && Number.isInteger(steps) && min <= steps && steps <= max
    }),
  )
  return distance >= 2 && !goesThere
}

/** A side castles from where its king starts, with the outermost rook of each wing on that rank. */
export function castlingFacts(variant: Variant): ChessFact[] {
  const { castling, files } = variant
  if (!castling) return []
  const { king = 'king', rook = 'rook', kingSide = fileName(files - 1), queenSide = 'c' } = castling
  const wings = [
    { name: 'king', sign: 1, kingFile: fileOf(kingSide), rookFile: fileOf(kingSide) - 1 },
    { name: 'queen', sign: -1, kingFile: fileOf(queenSide), rookFile: fileOf(queenSide) + 1 },
  ]
  const { pieces } = startOf(variant)
  const sides = COLOURS.flatMap((colour) => {
    const homesOf = (role: string): string[] =>
      pieces.filter((p) => p.role === role && p.colour === colour).map(({ square }) => square)
    const [home] = homesOf(king)
    if (home === undefined) return []
    const rooks = homesOf(rook).filter((square) => rankOf(square) === rankOf(home))
    const outermost = [rooks.find((r) => r < home), rooks.findLast((r) => r > home)]
    const isSole =
      isUnique(variant, king, colour) && rolesWith(variant, 'royal', colour).includes(king)
    const isUnclear = wings.some(
      ({ kingFile, sign }, i) =>
        outermost[1 - i] &&
        !isUnmistakable(variant, king, colour, (kingFile - fileOf(home)) * sign),
    )
    return [
      ...given('castles', { colour, king, rook, rank: rankOf(home) }),
      ...outermost.flatMap((square) =>
        square ? given('castlingHome', { colour, king: home, rook: square }) : [],
      ),
      ...(isSole ? [] : given('commonCastler', { role: king, colour })),
      ...(isUnclear ? given('convention', { name: 'castle-onto-rook' }) : []),
    ]
  })
  return sides.some(({ attr }) => attr === 'castlingHome')
    ? [...given('wing', ...wings), ...sides]
    : []
}
