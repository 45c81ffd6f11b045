import type { ValueOf } from '@paratype/rete'
import { cased, colourOf } from '../vocabulary/equipment'
import { FenError } from '../vocabulary/errors'
import type { ChessSchema } from '../vocabulary/schema'
import { fileName } from '../vocabulary/squares'
import type { Colour } from '../vocabulary/types'

/** A rook that the productions find on its side's castling rank. */
export type CastlingRook = ValueOf<ChessSchema, 'castlingRook'>

const WING_LETTERS = 'kq'

/** K and Q name the rook that stands for a wing, and a file's letter the one on that file. */
function isNamedBy(letter: string, { colour, wing, file, standsForWing }: CastlingRook): boolean {
  const name = letter.toLowerCase()
  if (colour !== colourOf(letter)) return false
  return WING_LETTERS.includes(name)
    ? standsForWing && wing.startsWith(name)
    : fileName(file) === name
}

/** Reads X-FEN or Shredder letters. One with no rook or king is dropped, as many programs write those. */
export function parseCastling(letters: string, rooks: readonly CastlingRook[]): CastlingRook[] {
  const byWing = new Map<string, CastlingRook>()
  for (const letter of letters) {
    const named = rooks.filter((each) => isNamedBy(letter, each))
    const rook = named.find(({ mayCastle }) => mayCastle) ?? named[0]
    if (!rook || (!rook.mayCastle && WING_LETTERS.includes(letter.toLowerCase()))) continue
    if (!rook.mayCastle)
      throw new FenError(`Impossible FEN: the castling right "${letter}" needs Chess960 castling.`)
    const wing = `${rook.colour} ${rook.wing}`
    if ((byWing.get(wing) ?? rook) !== rook) {
      throw new FenError(`Impossible FEN: "${letters}" gives one side two rooks on one wing.`)
    }
    byWing.set(wing, rook)
  }
  return [...byWing.values()]
}

/** `byFiles` is Shredder's way, which never writes K or Q. */
export const makeCastling = (rooks: readonly CastlingRook[], byFiles = false): string =>
  rooks
    .toSorted((a, b) => b.colour.localeCompare(a.colour) || b.file - a.file)
    .map(({ colour, wing, file, standsForWing }) =>
      cased(standsForWing && !byFiles ? wing.charAt(0) : fileName(file), colour as Colour),
    )
    .join('')
