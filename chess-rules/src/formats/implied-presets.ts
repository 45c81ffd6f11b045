import { ifReadable, parseFen, type Setup } from '../notation/fen'
import { equipmentOf } from '../packs/equipment'
import { letterOf } from '../vocabulary/equipment'
import { rankOf } from '../vocabulary/squares'
import type { Colour } from '../vocabulary/types'

/** The letters of a side's pieces on one rank, from the a-file. */
const lettersOn = ({ board }: Setup, colour: Colour, rank: number): string =>
  board
    .filter((piece) => piece.colour === colour && rankOf(piece.square) === rank)
    .map(({ role }) => letterOf(equipmentOf(), role))
    .join('')

/** A start of Chess960 other than the usual one. The two sides may differ. */
function isShuffledStart(setup: Setup): boolean {
  const backRanks = [lettersOn(setup, 'white', 1), lettersOn(setup, 'black', 8)]
  const pawns = lettersOn(setup, 'white', 2) + lettersOn(setup, 'black', 7)
  const isArrangement = (letters: string): boolean =>
    [...letters].sort().join('') === 'BBKNNQRR' && /R.*K.*R/.test(letters)
  return (
    setup.board.length === 32 &&
    pawns === 'P'.repeat(16) &&
    /^[A-Q]/.test(setup.castling) &&
    backRanks.every(isArrangement) &&
    backRanks.some((letters) => letters !== 'RNBQKBNR')
  )
}

/** Shredder's letters name a rook's file, which ordinary chess has no need of. */
function needsShredder({ board, castling }: Setup): boolean {
  const hasKingOn = (home: string): boolean =>
    board.some(({ role, square }) => role === 'king' && square === home)
  return (
    /[B-G]/i.test(castling) ||
    (/[AH]/.test(castling) && !hasKingOn('e1')) ||
    (/[ah]/.test(castling) && !hasKingOn('e8'))
  )
}

/** A FEN names no rules, but only one preset each has pockets, counts checks or castles from any file. */
export function presetsOfFen(fen = ''): string[] {
  const setup = ifReadable(() => parseFen(fen, equipmentOf()))
  if (setup === null) return []
  const hasPockets = setup.pockets !== null || setup.board.some(({ promoted }) => promoted)
  return [
    ...(hasPockets ? ['crazyhouse'] : []),
    ...(setup.checks ? ['three-check'] : []),
    ...(isShuffledStart(setup) || needsShredder(setup) ? ['chess960'] : []),
  ]
}
