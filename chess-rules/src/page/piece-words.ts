import { parseBetza } from '../variants/betza'
import { alike, faceOf, pawnsOf, promotionsOf, rolesWhere } from '../variants/kinds'
import type { Colour, Role } from '../vocabulary/types'
import { forSide, type PieceDeclaration, type VariantRules } from '../vocabulary/variant'
import { moveClauses } from './betza-words'
import {
  a,
  anyOf,
  bySide,
  capitalised,
  placeWord,
  regionWords,
  sentences,
  type Said,
} from './phrases'

function moveWords(variant: VariantRules, piece: PieceDeclaration, colour: Colour): Said {
  const { doubleStep, enPassant = true } = variant
  const place = placeWord(variant)
  const terms = parseBetza(forSide(piece.moves, colour))
  const usual = terms.filter(({ isInitial }) => !isInitial)
  const initial = terms.filter(({ isInitial }) => isInitial)
  const clauses = (betza = ''): string[] => moveClauses(parseBetza(betza), place)
  return [
    usual.length === 0 && 'It has no ordinary move.',
    moveClauses(usual, place).map((clause) => `${capitalised(clause)}.`),
    doubleStep !== false &&
      moveClauses(initial, place).map(
        (clause) => `From ${regionWords(variant, doubleStep, colour)}, it also ${clause}.`,
      ),
    doubleStep !== false &&
      enPassant !== false &&
      terms.some(({ takesEnPassant }) => takesEnPassant) &&
      `It can take en passant${enPassant === true ? '' : `, by going to ${regionWords(variant, enPassant, colour)}`}.`,
    piece.localMoves?.map(({ moves, from, to }) => {
      const [start, end] = [from, to].map((one) => one && regionWords(variant, one, colour))
      const where = start === end ? `Along ${start}` : `From ${start}${end ? ` to ${end}` : ''}`
      return clauses(moves).map((clause) => `${where}, it also ${clause}.`)
    }),
    clauses(piece.firstMoves).map(
      (clause) =>
        `On its first move${forSide(piece.royal, colour) ? ', unless it is in check' : ''}, it also ${clause}.`,
    ),
    piece.firstMovesLostTo &&
      `It loses that move once an enemy ${piece.firstMovesLostTo} moves onto its rank or file.`,
    piece.region && `It never leaves ${regionWords(variant, piece.region, colour)}.`,
  ]
}

function changeWords(variant: VariantRules, role: Role, colour: Colour): Said {
  const { letter } = variant.pieces[role] as PieceDeclaration
  const [plain] = rolesWhere(variant, (other) => `+${other.letter}` === letter)
  const [sort = role] = alike(variant, role)
  const [face, choices] = [faceOf(variant, role), promotionsOf(variant, role, colour)]
  return [
    plain &&
      `It is what ${a(plain)} turns into${sort === role ? '' : `, and counts as ${a(sort)}`}.`,
    face && `It promotes by turning over, into ${a(face)}.`,
    choices.length > 0 && `It promotes to ${anyOf(choices)}.`,
  ]
}

function dropWords(variant: VariantRules, piece: PieceDeclaration, colour: Colour): Said {
  const { dropZone, mostPerFile = false, bothShades, dropMateLoses } = piece
  return [
    dropZone && `It is dropped only on ${regionWords(variant, dropZone, colour)}.`,
    mostPerFile !== false &&
      `It is not dropped on a file where its side has ${mostPerFile === 1 ? 'one' : mostPerFile} already.`,
    bothShades && 'Drops must leave these pieces evenly on light and dark squares.',
    dropMateLoses && 'Dropping it to give checkmate loses the game.',
  ]
}

/** All that a declaration says of one kind of piece, for the sides that can have it. */
export function pieceWords(variant: VariantRules, role: Role, owners: readonly Colour[]): string[] {
  const piece = variant.pieces[role] as PieceDeclaration
  const isBlastProof = variant.blast && pawnsOf(variant).includes(role)
  const say = (colour: Colour): Said => [
    moveWords(variant, piece, colour),
    forSide(piece.royal, colour) && 'It is royal: it may not be left attacked.',
    changeWords(variant, role, colour),
    dropWords(variant, piece, colour),
    piece.sparesOwnKind && `It cannot capture another ${role}.`,
    piece.neverJumpsOwnKind && `It cannot jump another ${role}.`,
    piece.blastProof
      ? 'No blast removes it, even its own.'
      : isBlastProof && 'A blast beside it spares it.',
    piece.petrifies && 'It turns into a wall when it captures.',
    variant.tieBreak === 'points' && piece.points && `It is worth ${piece.points} points.`,
  ]
  const [only, second] = owners
  return only && !second ? sentences(say(only)) : bySide(variant, say)
}
