// A built-in declaration, read back as the settings that a section inherits.
import {
  alike,
  faceOf,
  promotionsOf,
  rolesWhere,
  rolesWith,
  sanLetterOf,
} from '../../variants/kinds'
import { squaresIn } from '../../variants/squares-in'
import { isFace } from '../../vocabulary/equipment'
import { fileOf, rankOf } from '../../vocabulary/squares'
import type { Colour, Role } from '../../vocabulary/types'
import {
  forSide,
  type PieceDeclaration,
  type Region,
  type Value,
  type Variant,
} from '../../vocabulary/variant'
import { CUSTOM_SLOTS, PREDEFINED, type PieceType } from './piece-types'
import {
  ALL_SQUARES,
  ANY_TYPE,
  BLANK,
  both,
  SWITCHES,
  type Settings,
  type Sides,
  type Squares,
  type Switch,
} from './settings'

const bySide = <T>(of: (colour: Colour) => T): Sides<T> => ({
  white: of('white'),
  black: of('black'),
})

/** A whole rank, or the whole board, stays whole when a child makes the board larger. */
function widened(region: Region, colour: Colour, variant: Variant): Squares {
  const squares = squaresIn(region, colour, variant)
  if (squares.length === variant.files * variant.ranks) return ALL_SQUARES
  const isWhole = (rank: number): boolean =>
    squares.filter((square) => rankOf(square) === rank).length === variant.files
  return ALL_SQUARES.filter((square) => squares.includes(square) || isWhole(rankOf(square)))
}

const sidewaysFrom = ({ localMoves = [] }: PieceDeclaration): Region | undefined =>
  localMoves.find(({ moves }) => moves === 'sW')?.from

/** The type of each piece: a predefined one that moves alike, or else the next custom slot. */
function typesOf(variant: Variant): Map<Role, PieceType> {
  const types = new Map<Role, PieceType>()
  const slots = [...CUSTOM_SLOTS]
  const entries = Object.entries(variant.pieces).sort(
    ([, a], [, b]) => Number(isFace(a)) - Number(isFace(b)),
  )
  for (const [role, piece] of entries) {
    const moves = sidewaysFrom(piece) ? 'fsW' : piece.moves
    const known = piece.royal
      ? 'king'
      : Object.keys(PREDEFINED).find((type) => PREDEFINED[type]?.[0] === moves)
    types.set(
      role,
      known ??
        types.get(alike(variant, role).find((other) => types.has(other)) ?? '') ??
        slots.shift() ??
        '',
    )
  }
  return types
}

function switchesOf(variant: Variant): Partial<Record<Switch, unknown>> {
  const { castling, extinction, flag, capturesToPocket, stalemate } = variant
  const some = (key: keyof PieceDeclaration): boolean =>
    rolesWhere(variant, (piece) => piece[key]).length > 0
  return {
    mandatoryPawnPromotion: !variant.optionalPromotion,
    doubleStep: variant.doubleStep,
    castling,
    checking: true,
    dropChecks: true,
    chess960: castling && castling.anyStart,
    castlingDroppedPiece: castling && castling.placed,
    sittuyinPromotion: variant.promotionInPlace,
    piecePromotionOnCapture: variant.turnsOnCapture,
    mandatoryPiecePromotion: variant.mustTurn,
    pieceDemotion: variant.turnsBack,
    blastOnCapture: variant.blast,
    mustCapture: variant.mustCapture,
    mustDrop: variant.mustDrop,
    pieceDrops: variant.drops,
    dropLoop: capturesToPocket === 'unchanged',
    capturesToHand: capturesToPocket,
    firstRankPawnDrops: variant.pawnDropsOnFirstRank,
    sittuyinRookDrop: some('dropZone'),
    dropOppositeColoredBishop: some('bothShades'),
    dropPromoted: variant.dropsEitherFace,
    immobilityIllegal: variant.noDeadEnds,
    gating: variant.gating || some('firstMoves'),
    seirawanGating: variant.gating,
    cambodianMoves: some('firstMoves'),
    makpongRule: variant.noFleeing,
    flyingGeneral: variant.facingKings,
    nFoldValueAbsolute: typeof variant.repetition === 'object',
    perpetualCheckIllegal: variant.perpetualCheckLoses,
    moveRepetitionIllegal: variant.toAndFroLoses,
    stalematePieceCount: stalemate === 'fewer-pieces-win',
    shogiPawnDropMateIllegal: some('dropMateLoses'),
    shatarMateRule: variant.mate,
    bikjangRule: variant.bikjang,
    extinctionClaim: extinction && extinction.answerable,
    extinctionPseudoRoyal: extinction && extinction.royal,
    dupleCheck: extinction && extinction.royal === 'together',
    flagMove: flag && flag.reply,
    flagPieceSafe: flag && flag.safe,
    checkCounting: variant.checks,
  }
}

function pieceSettings(variant: Variant, typeOf: (role: Role) => PieceType): Partial<Settings> {
  const pieces = Object.entries(variant.pieces)
  const byType = <T>(
    of: (piece: PieceDeclaration, role: Role) => T | undefined,
  ): Record<PieceType, T> =>
    Object.fromEntries(
      pieces.flatMap(([role, piece]) =>
        of(piece, role) === undefined ? [] : [[typeOf(role), of(piece, role) as T]],
      ),
    )
  const typesWhere = (holds: (piece: PieceDeclaration) => unknown): PieceType[] =>
    rolesWhere(variant, holds).map(typeOf)
  const orPawn = (roles: Role[]): PieceType[] => (roles.length > 0 ? roles.map(typeOf) : ['pawn'])
  const plainOf = ({ letter }: PieceDeclaration): Role =>
    rolesWhere(variant, (other) => `+${other.letter}` === letter)[0] ?? ''
  const sideways = pieces.map(([, piece]) => sidewaysFrom(piece)).find(Boolean)
  const lines = pieces.flatMap(([, { localMoves = [] }]) => localMoves).find(({ to }) => to)?.to
  const [limited] = rolesWhere(variant, (piece) => piece.mostPerFile)
  return {
    letters: byType((piece) => (isFace(piece) ? sanLetterOf(piece) : piece.letter)),
    sanLetters: byType((piece) =>
      isFace(piece) || sanLetterOf(piece) === piece.letter
        ? undefined
        : piece.sanLetter || undefined,
    ),
    betza: { king: 'K', ...byType(({ moves }) => forSide(moves, 'white')) },
    mobilityRegion: bySide(
      (colour) =>
        byType(({ region }) => region && widened(region, colour, variant)) as Record<
          PieceType,
          Squares
        >,
    ),
    promotedPieceType: byType((piece, role) =>
      isFace(piece) || !faceOf(variant, role) ? undefined : typeOf(faceOf(variant, role) ?? ''),
    ),
    promotionLimit: byType((_, role) => variant.promotionLimits?.[role]),
    promotionPawnTypes: bySide((colour) => orPawn(rolesWith(variant, 'promotes', colour))),
    promotionPieceTypes: bySide((colour) =>
      promotionsOf(variant, rolesWith(variant, 'promotes', colour)[0] ?? '', colour).map(typeOf),
    ),
    enPassantTypes: both(
      orPawn(rolesWhere(variant, ({ moves }) => forSide(moves, 'white').includes('e'))),
    ),
    nMoveRuleTypes: bySide((colour) => orPawn(rolesWith(variant, 'resetsCount', colour))),
    blastImmuneTypes: typesWhere((piece) => piece.blastProof),
    mutuallyImmuneTypes: typesWhere((piece) => piece.sparesOwnKind && !piece.neverJumpsOwnKind),
    petrifyOnCaptureTypes: typesWhere((piece) => piece.petrifies),
    dropNoDoubled: limited ? typeOf(limited) : '',
    dropNoDoubledCount: variant.pieces[limited ?? '']?.mostPerFile || 1,
    soldierPromotionRank: rankOf(squaresIn(sideways ?? 'a1', 'white', variant)[0] ?? ''),
    diagonalLines: squaresIn(lines ?? '', 'white', variant),
    likeness: Object.fromEntries(
      pieces.map(([name, piece]) => [
        isFace(piece) ? `+${typeOf(plainOf(piece))}` : typeOf(name),
        { name, type: typeOf(name), look: piece.look, ...(piece.glyph && { glyph: piece.glyph }) },
      ]),
    ),
  }
}

const TIE_BREAKS = {
  white: 'whitedrawodds',
  black: 'blackdrawodds',
  pieces: 'unweighted',
  points: 'janggi',
} as const

function endingSettings(variant: Variant, typeOf: (role: Role) => PieceType): Partial<Settings> {
  const { extinction, flag, tieBreak, stalemate } = variant
  return {
    nMoveRule: variant.moveLimit,
    nFoldRule: variant.repetitions,
    nFoldValue: forSide(variant.repetition, 'white'),
    stalemateValue: stalemate === 'fewer-pieces-win' ? 'win' : (stalemate as Value),
    checkmateValue: variant.checkmate,
    materialCounting: tieBreak ? TIE_BREAKS[tieBreak] : 'none',
    countingRule: variant.counting || 'none',
    chasingRule: variant.chase ? 'axf' : 'none',
    ...(extinction && {
      extinctionValue: extinction.value ?? 'loss',
      extinctionPieceTypes: extinction.kinds === 'all' ? [ANY_TYPE] : extinction.kinds.map(typeOf),
      extinctionPieceCount: extinction.left ?? 0,
      extinctionOpponentPieceCount: extinction.othersKeep ?? 0,
    }),
    ...(flag && {
      flagRegion: bySide((colour) => widened(flag.squares, colour, variant)),
      flagPiece: bySide((colour) => typeOf(forSide(flag.piece ?? 'any', colour)) || ANY_TYPE),
    }),
  }
}

export function settingsOfVariant(variant: Variant): Settings {
  const types = typesOf(variant)
  const typeOf = (role: Role): PieceType => types.get(role) ?? ''
  const { files, ranks, castling, doubleStep, enPassant, dropZone, promotionZone, pass } = variant
  const squaresOf = (region: Region): Sides<Squares> =>
    bySide((colour) => widened(region, colour, variant))
  const promotes = rolesWhere(variant, (piece) => piece.promotes || isFace(piece)).length > 0
  const switches = switchesOf(variant)
  return {
    ...BLANK,
    maxRank: ranks,
    maxFile: files,
    startFen: variant.start,
    ...pieceSettings(variant, typeOf),
    ...endingSettings(variant, typeOf),
    ...(promotes && { promotionRegion: squaresOf(promotionZone ?? `*${ranks}`) }),
    doubleStepRegion: squaresOf(doubleStep || ''),
    ...(enPassant === false && { enPassantRegion: both([]) }),
    ...(dropZone && { dropRegion: squaresOf(dropZone) }),
    castlingKingPiece: both(typeOf('king') || 'king'),
    ...(castling && {
      castlingRookPieces: both(
        [castling.rook ?? 'rook'].flat().map((role) => typeOf(role) || 'rook'),
      ),
      castlingKingsideFile: castling.kingSide ? fileOf(castling.kingSide) : files - 1,
      castlingQueensideFile: fileOf(castling.queenSide ?? 'c'),
    }),
    pass: both(pass === true),
    on: new Set(SWITCHES.filter((name) => switches[name])),
    appearance: variant.appearance ?? {},
  }
}
