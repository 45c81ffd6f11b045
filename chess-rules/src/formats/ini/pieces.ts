// Each kind of piece as a declaration has it.
import { rankOf } from '../../vocabulary/squares'
import { COLOURS, type Colour, type Role } from '../../vocabulary/types'
import type { LocalMoves, PieceDeclaration } from '../../vocabulary/variant'
import type { Member } from './cast'
import { ourBetza, passageOf, takingEnPassant } from './dialect'
import { PREDEFINED, type PieceType } from './piece-types'
import { bySide, isEmpty, onBoard, regionOf } from './regions'
import { ALL_SQUARES, both, refuse, type Settings } from './settings'

export type RolesOf = (types: readonly PieceType[]) => Role[]

function read<T>(type: PieceType, reading: () => T): T {
  try {
    return reading()
  } catch (error) {
    return refuse(type, `${type} cannot be played: ${(error as Error).message}`)
  }
}

/** Each piece asks how every other moves, and checking the notation is not cheap. */
const checkedMoves = new WeakMap<Settings['betza'], Record<PieceType, string>>()

export function movesOf(type: PieceType, { betza }: Settings): string {
  const checked = checkedMoves.get(betza) ?? {}
  checkedMoves.set(betza, checked)
  return (checked[type] ??= PREDEFINED[type]?.[0] ?? read(type, () => ourBetza(betza[type] ?? '')))
}

/** Whether some piece passes a square on which this side could take it. */
export function hasEnPassant(settings: Settings, colour: Colour): boolean {
  const { letters, enPassantRegion, enPassantTypes, doubleStepRegion, tripleStepRegion } = settings
  const types = Object.keys(letters)
  const takes = (type: PieceType): boolean =>
    type === 'pawn' || (enPassantTypes[colour].includes(type) && /c/.test(movesOf(type, settings)))
  if (onBoard(enPassantRegion[colour], settings).length === 0 || !types.some(takes)) return false
  const passages = isEmpty(doubleStepRegion, settings)
    ? []
    : types.map((type) => passageOf(movesOf(type, settings)))
  const odd = types[passages.indexOf('other')]
  if (odd)
    refuse(
      `${odd} enPassantRegion`,
      `the first move of ${odd} can be taken en passant only if it walks two or three squares in a line. Set enPassantRegion = -`,
    )
  return (
    passages.includes('walks') || (types.includes('pawn') && !isEmpty(tripleStepRegion, settings))
  )
}

/** What each of these gains along the `diagonalLines`. */
const DIAGONAL_MOVES: Readonly<Record<PieceType, string>> = {
  wazir: 'F',
  soldier: 'fF',
  rook: 'B',
  janggiCannon: 'pB',
}

function localMovesOf(type: PieceType, settings: Settings): LocalMoves[] {
  const { soldierPromotionRank, maxRank, tripleStepRegion, diagonalLines, betza } = settings
  const across = {
    white: ALL_SQUARES.filter((square) => rankOf(square) >= soldierPromotionRank),
    black: ALL_SQUARES.filter((square) => maxRank + 1 - rankOf(square) >= soldierPromotionRank),
  }
  const isWazirKing = type === 'king' && betza['king'] === 'W' && settings.hasBuiltInKing
  const diagonal = DIAGONAL_MOVES[isWazirKing ? 'wazir' : type]
  const lines = regionOf(both(diagonalLines), settings)
  return [
    ...(type === 'soldier' && soldierPromotionRank > 1
      ? [{ moves: 'sW', from: regionOf(across, settings) }]
      : []),
    ...(type === 'pawn' && !isEmpty(tripleStepRegion, settings)
      ? [{ moves: 'ifmnH', from: regionOf(tripleStepRegion, settings) }]
      : []),
    ...(diagonal && lines.white ? [{ moves: diagonal, from: lines, to: lines }] : []),
  ]
}

const JANGGI_POINTS: Readonly<Record<PieceType, number>> = {
  rook: 13,
  janggiCannon: 7,
  horse: 5,
  janggiElephant: 3,
  wazir: 3,
  soldier: 2,
}

const FIRST_MOVES: Readonly<Record<PieceType, string>> = { king: 'mfsN', fers: 'mfD' }

function promotionsOf(
  type: PieceType,
  settings: Settings,
  rolesOf: RolesOf,
  colour: Colour,
): false | Role[] {
  const choices = settings.promotionPieceTypes[colour]
  if (type !== 'pawn' && !settings.promotionPawnTypes[colour].includes(type)) return false
  if (choices.includes(type) || choices.includes('king') || type === 'king')
    refuse(
      'promotionPieceTypes promotionPawnTypes pawnTypes',
      'a piece cannot promote to its own kind, or to or from a king',
    )
  return rolesOf(choices)
}

/** `kings` is the sides that start with one. */
export function pieceOf(
  { type, letter, look, glyph }: Member,
  settings: Settings,
  rolesOf: RolesOf,
  kings: readonly Colour[],
): PieceDeclaration {
  const { on, letters, sanLetters, mobilityRegion, enPassantTypes, nMoveRuleTypes } = settings
  const plainMoves =
    type === 'soldier' && settings.soldierPromotionRank > 1 ? 'fW' : movesOf(type, settings)
  const takes = (colour: Colour): boolean =>
    type !== 'pawn' && enPassantTypes[colour].includes(type) && hasEnPassant(settings, colour)
  const region = {
    white: mobilityRegion.white[type] ?? [],
    black: mobilityRegion.black[type] ?? [],
  }
  if (
    COLOURS.some(
      (colour) => region[colour].length > 0 && onBoard(region[colour], settings).length === 0,
    )
  )
    refuse('maxRank maxFile', `the mobilityRegion of ${type} lies wholly beyond the board`)
  const sanLetter = type === 'pawn' ? '' : (sanLetters[type] ?? letters[type])
  const localMoves = localMovesOf(type, settings)
  const leaps = on.has('cambodianMoves') && on.has('gating')
  const drops = on.has('pieceDrops') && letter.length === 1
  const piece = {
    letter,
    sanLetter: sanLetter !== letter && sanLetter,
    moves: bySide((colour) =>
      takes(colour) ? read(type, () => takingEnPassant(plainMoves)) : plainMoves,
    ),
    look,
    glyph,
    royal: bySide((colour) => type === 'king' && (letter.length > 1 || kings.includes(colour))),
    promotes: bySide((colour) => promotionsOf(type, settings, rolesOf, colour)),
    resetsCount: bySide((colour) => nMoveRuleTypes[colour].includes(type)),
    region: !isEmpty(region, settings) && regionOf(region, settings),
    localMoves: localMoves.length > 0 && localMoves,
    firstMoves: leaps && FIRST_MOVES[type],
    firstMovesLostTo: leaps && type === 'king' && rolesOf(['rook'])[0],
    dropZone: type === 'rook' && on.has('sittuyinRookDrop') && '*1',
    mostPerFile: drops && settings.dropNoDoubled === type && settings.dropNoDoubledCount,
    bothShades: drops && type === 'bishop' && on.has('dropOppositeColoredBishop'),
    dropMateLoses: type === 'shogiPawn' && on.has('shogiPawnDropMateIllegal') && 'king' in letters,
    sparesOwnKind: type === 'janggiCannon' || settings.mutuallyImmuneTypes.includes(type),
    neverJumpsOwnKind: type === 'janggiCannon',
    blastProof: on.has('blastOnCapture') && settings.blastImmuneTypes.includes(type),
    petrifies: settings.petrifyOnCaptureTypes.includes(type),
    points: settings.materialCounting === 'janggi' && JANGGI_POINTS[type],
  }
  return stated(piece) as PieceDeclaration
}

/** Without the keys that say nothing, so that the pack is short enough to read and change. */
export const stated = (all: object): object =>
  Object.fromEntries(
    Object.entries(all).filter(([, value]) => value !== false && value !== undefined),
  )
