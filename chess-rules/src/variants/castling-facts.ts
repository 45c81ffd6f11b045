import { cased } from '../vocabulary/equipment'
import { given, type ChessFact } from '../vocabulary/facts'
import { fileName, fileOf, rankOf, squareAt } from '../vocabulary/squares'
import { COLOURS, type Colour, type Role, type SquareName } from '../vocabulary/types'
import { forSide, type CastlingDeclaration, type Variant } from '../vocabulary/variant'
import { parseBetza } from './betza'
import { wholeFen } from './board-facts'
import { isUnique, rolesWith } from './kinds'
import { startOf } from './start'

/** Whether a king has an ordinary move this far along its rank, which castling would be taken for. */
const goesSoFar = ({ pieces }: Variant, king: Role, colour: Colour, distance: number): boolean =>
  parseBetza(forSide(pieces[king]?.moves ?? '', colour)).some(({ vectors, min, max, moves }) =>
    vectors.some(([dx, dy]) => {
      const steps = Math.abs(distance / dx)
      return moves && dy === 0 && Number.isInteger(steps) && min <= steps && steps <= max
    }),
  )

interface Homes {
  readonly king: SquareName
  readonly rooks: readonly SquareName[]
}

/** A side castles from where its king starts, with the rooks on that rank that the start's FEN names. */
function homesOf(variant: Variant, castling: CastlingDeclaration, colour: Colour): Homes | null {
  const { king = 'king', rook = 'rook', placed } = castling
  const { files, ranks, start, gating } = variant
  if (placed) {
    const rank = colour === 'white' ? rankOf(placed) : ranks + 1 - rankOf(placed)
    return {
      king: squareAt(fileOf(placed), rank),
      rooks: [squareAt(1, rank), squareAt(files, rank)],
    }
  }
  const squaresOf = (roles: readonly Role[]): SquareName[] =>
    startOf(variant).pieces.flatMap((p) =>
      roles.includes(p.role) && p.colour === colour ? p.square : [],
    )
  const kings = squaresOf([king])
  const home = kings.find((square) => square.startsWith('e')) ?? kings[0]
  if (home === undefined) return null
  const rooks = squaresOf([rook].flat()).filter((square) => rankOf(square) === rankOf(home))
  const letters = wholeFen(start).trim().split(/\s+/)[2] ?? ''
  const isNamed = (letter: string): boolean => letters.includes(cased(letter, colour))
  return {
    king: home,
    rooks: [
      (isNamed('q') && rooks.find((square) => square < home)) || [],
      (isNamed('k') && rooks.findLast((square) => square > home)) || [],
      rooks.filter((square) => !gating && square < 'k' && isNamed(square.charAt(0))),
    ].flat(),
  }
}

export function castlingFacts(variant: Variant): ChessFact[] {
  const { castling, files } = variant
  if (!castling) return []
  const { king = 'king', rook = 'rook', kingSide = fileName(files - 1), queenSide = 'c' } = castling
  const sides = COLOURS.flatMap((colour) => {
    const homes = homesOf(variant, castling, colour)
    if (!homes) return []
    const isSole =
      isUnique(variant, king, colour) && rolesWith(variant, 'royal', colour).includes(king)
    const isUnclear = (square: SquareName): boolean =>
      goesSoFar(
        variant,
        king,
        colour,
        fileOf(square > homes.king ? kingSide : queenSide) - fileOf(homes.king),
      )
    return [
      ...[rook]
        .flat()
        .flatMap((role) =>
          given('castles', { colour, king, rook: role, rank: rankOf(homes.king) }),
        ),
      ...homes.rooks.flatMap((square) => [
        ...given('castlingHome', { colour, king: homes.king, rook: square }),
        ...(isUnclear(square) ? given('castlesOntoRook', { square }) : []),
      ]),
      ...(isSole ? [] : given('commonCastler', { role: king, colour })),
    ]
  })
  const wings = given(
    'wing',
    { name: 'king', sign: 1, kingFile: fileOf(kingSide), rookFile: fileOf(kingSide) - 1 },
    { name: 'queen', sign: -1, kingFile: fileOf(queenSide), rookFile: fileOf(queenSide) + 1 },
  )
  return sides.some(({ attr }) => attr === 'castlingHome') ? [...wings, ...sides] : []
}
