// Who may castle or gate at the start. A letter in a FEN that names no such piece is dropped, as it is there.
import { cased, colourOf } from '../../vocabulary/equipment'
import { fileName, fileOf, squareAt } from '../../vocabulary/squares'
import { COLOURS, type Colour, type Role } from '../../vocabulary/types'
import type { CastlingDeclaration } from '../../vocabulary/variant'
import type { PieceType } from './piece-types'
import { refuse, type Settings } from './settings'
import type { Start } from './start'

interface Rights {
  /** The files of the king, and of the rooks that may castle with it. */
  readonly king: number | undefined
  readonly rooks: readonly number[]
  /** The side's part of the FEN's field. */
  readonly letters: string
}

const hasGates = ({ on }: Settings): boolean =>
  on.has('gating') && (on.has('seirawanGating') || on.has('cambodianMoves'))

function rightsOf(settings: Settings, start: Start, colour: Colour): Rights {
  const {
    on,
    castlingRank,
    maxRank,
    castlingKingFile,
    castlingRookKingsideFile,
    castlingRookQueensideFile,
  } = settings
  const rank = colour === 'white' ? castlingRank : maxRank + 1 - castlingRank
  const own = start.pieces.filter(
    (piece) => piece.colour === colour && piece.square.slice(1) === String(rank),
  )
  const filesOf = (types: readonly PieceType[]): number[] =>
    own.flatMap(({ type, square }) => (types.includes(type) ? fileOf(square) : []))
  const [kings, all] = [
    filesOf([settings.castlingKingPiece[colour]]),
    filesOf(settings.castlingRookPieces[colour]),
  ]
  const king = kings.length === 1 ? kings[0] : kings.find((file) => file === castlingKingFile)
  const written = [...start.rights]
    .filter((letter) => colourOf(letter) === colour)
    .map((letter) => letter.toLowerCase())
    .filter((letter) => on.has('castling') || !'kq'.includes(letter))
  const named = (letter: string): number | undefined =>
    letter === 'k'
      ? all.findLast((file) => file <= castlingRookKingsideFile)
      : letter === 'q'
        ? all.find((file) => file >= castlingRookQueensideFile)
        : fileOf(letter)
  const byWing = written.filter((letter) => 'kq'.includes(letter))
  const files = (on.has('gating') ? byWing : written).flatMap((letter) => named(letter) ?? [])
  const gates = hasGates(settings)
    ? [
        // With no rook to stop it, the search for one ends in the far corner.
        ...written.map((letter) => named(letter) ?? (letter === 'k' ? 1 : settings.maxFile)),
        ...(byWing.length > 0 ? [king ?? []].flat() : []),
      ]
    : []
  const castlers = files.length === 0 && gates.includes(king ?? 0) ? gates : files
  const rooks =
    on.has('castling') && king !== undefined
      ? all.filter((file) => castlers.includes(file) && file !== king)
      : []

  if (
    gates.some((file) => !own.some(({ square }) => square === squareAt(file, rank))) ||
    (gates.length > 0 && castlingRank > 1)
  )
    refuse('startFen gating', 'a gate needs a piece on it, on the first rank')
  if (rooks.length > 0 && kings.length > 1 && (castlingKingFile !== 5 || on.has('chess960')))
    refuse(
      'castlingKingFile startFen',
      'of several kings, only the one on the e-file can castle here',
    )
  const letterFor = (file: number): string => {
    const isOutermost = file > (king ?? 0) ? file === all.at(-1) : file === all[0]
    if (!isOutermost && (hasGates(settings) || file > 10))
      refuse('startFen', 'an inner rook cannot castle in this game')
    return isOutermost ? (file > (king ?? 0) ? 'k' : 'q') : fileName(file)
  }
  const lone = [...new Set(gates)].filter(
    (file) => !rooks.includes(file) && !(rooks.length > 0 && file === king),
  )
  return {
    king,
    rooks,
    letters: cased([...rooks.toReversed().map(letterFor), ...lone.map(fileName)].join(''), colour),
  }
}

export function castlingOf(
  settings: Settings,
  start: Start,
  rolesOf: (types: readonly PieceType[]) => Role[],
): { castling: CastlingDeclaration | false; rights: string } {
  const { on, maxFile, castlingKingFile, castlingRank, castlingWins } = settings
  const sides = COLOURS.map((colour) => ({ colour, ...rightsOf(settings, start, colour) }))
  const rights = sides.map(({ letters }) => letters).join('') || '-'
  const isPlaced = on.has('castlingDroppedPiece') && on.has('pieceDrops') && on.has('castling')
  const castlers = sides.filter(({ rooks }) => isPlaced || rooks.length > 0)
  const [pieces, others] = new Set(
    castlers.map(({ colour }) =>
      [settings.castlingKingPiece[colour], ...settings.castlingRookPieces[colour]].join(),
    ),
  )
  const [kingType = '', ...rookTypes] = pieces?.split(',') ?? []
  const [[king], rook] = [rolesOf([kingType]), rolesOf(rookTypes)]
  if (king === undefined || rook.length === 0) {
    if (castlingWins) refuse('castlingWins', 'castlingWins names a way to castle that nobody has')
    return { castling: false, rights }
  }
  if (others)
    refuse(
      'castlingKingPieceWhite castlingKingPieceBlack castlingRookPiecesWhite castlingRookPiecesBlack',
      'both sides must castle with the same pieces',
    )
  if (
    kingType !== 'king' &&
    start.pieces.some(
      ({ type, colour }) => type === 'king' && castlers.some((side) => side.colour === colour),
    )
  )
    refuse('castlingKingPiece', 'a side that has a king cannot castle with another piece')
  if (
    isPlaced &&
    sides.some(({ king: file, rooks }) =>
      rooks.some((one) => file !== castlingKingFile || (one > 1 && one < maxFile)),
    )
  )
    refuse(
      'castlingDroppedPiece',
      'with castlingDroppedPiece, kings and rooks castle only from their usual squares',
    )

  // A wing that nobody has still needs a file.
  const isUsed = (sign: number): boolean =>
    isPlaced ||
    sides.some(({ king: file = 0, rooks }) => rooks.some((one) => Math.sign(one - file) === sign))
  const kingSide = isUsed(1) ? settings.castlingKingsideFile : maxFile
  const queenSide = isUsed(-1) ? settings.castlingQueensideFile : 1
  if (kingSide > maxFile || kingSide <= queenSide)
    refuse(
      'castlingKingsideFile castlingQueensideFile maxFile',
      'castlingKingsideFile must be on the board, and right of castlingQueensideFile',
    )
  return {
    rights,
    castling: {
      king,
      rook,
      kingSide: fileName(kingSide),
      queenSide: fileName(queenSide),
      ...(on.has('chess960') && { anyStart: true }),
      ...(isPlaced && { placed: squareAt(castlingKingFile, castlingRank) }),
      ...(on.has('oppositeCastling') && { opposite: true }),
      ...(castlingWins && { wins: castlingWins }),
    },
  }
}
