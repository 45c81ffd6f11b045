import { given, type ChessFact } from '../vocabulary/facts'
import { fileName, fileOf, rankOf } from '../vocabulary/squares'
import { COLOURS } from '../vocabulary/types'
import type { Variant } from '../vocabulary/variant'
import { isUnique, rolesWith } from './piece-facts'
import { startOf } from './start'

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
    // A king that went one square or none would seem to make an ordinary move.
    const isShort = wings.some(
      ({ kingFile }, i) => outermost[1 - i] && Math.abs(kingFile - fileOf(home)) < 2,
    )
    return [
      ...given('castles', { colour, king, rook, rank: rankOf(home) }),
      ...outermost.flatMap((square) =>
        square ? given('castlingHome', { colour, king: home, rook: square }) : [],
      ),
      ...(isSole ? [] : given('commonCastler', { role: king, colour })),
      ...(isShort ? given('convention', { name: 'castle-onto-rook' }) : []),
    ]
  })
  return sides.some(({ attr }) => attr === 'castlingHome')
    ? [...given('wing', ...wings), ...sides]
    : []
}
