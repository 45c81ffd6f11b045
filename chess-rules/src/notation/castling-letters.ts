import { FenError } from '../vocabulary/errors'
import { colourOf } from '../vocabulary/letters'
import { fileOf, rankOf } from '../vocabulary/squares'
import type { Colour, Piece } from '../vocabulary/types'

function homeRank(pieces: readonly Piece[], colour: Colour): { king?: Piece; rooks: Piece[] } {
  const home = pieces
    .filter(
      (piece) => piece.colour === colour && rankOf(piece.square) === (colour === 'white' ? 1 : 8),
    )
    .sort((a, b) => fileOf(a.square) - fileOf(b.square))
  const king = home.find(({ role }) => role === 'king')
  return king ? { king, rooks: home.filter(({ role }) => role === 'rook') } : { rooks: [] }
}

/** The rook that a letter stands for: K and Q the outermost on a wing, a file's letter its own. */
function rookFor(letter: string, pieces: readonly Piece[]): Piece | undefined {
  const { king, rooks } = homeRank(pieces, colourOf(letter))
  const kingFile = fileOf(king?.square ?? '')
  const name = letter.toLowerCase()
  if (name === 'k') return rooks.findLast(({ square }) => fileOf(square) > kingFile)
  if (name === 'q') return rooks.find(({ square }) => fileOf(square) < kingFile)
  return rooks.find(({ square }) => square.startsWith(name))
}

/** Reads X-FEN or Shredder letters. One with no rook or king is dropped, as many programs write those. */
export function parseCastling(
  letters: string,
  pieces: readonly Piece[],
  anyFile: boolean,
): Piece[] {
  const byWing = new Map<string, Piece>()
  for (const letter of letters) {
    const rook = rookFor(letter, pieces)
    const king = rook && homeRank(pieces, rook.colour).king
    if (!rook || !king) continue
    if (!anyFile && !(king.square.startsWith('e') && /^[ah]/.test(rook.square))) {
      if (/[kq]/i.test(letter)) continue
      throw new FenError(`Impossible FEN: the castling right "${letter}" needs Chess960 castling.`)
    }
    const wing = `${rook.colour} ${String(rook.square < king.square)}`
    if ((byWing.get(wing) ?? rook) !== rook) {
      throw new FenError(`Impossible FEN: "${letters}" gives ${rook.colour} two rooks on one wing.`)
    }
    byWing.set(wing, rook)
  }
  return [...byWing.values()]
}

export function makeCastling(rooks: readonly Piece[], pieces: readonly Piece[]): string {
  return rooks
    .toSorted((a, b) => rankOf(a.square) - rankOf(b.square) || fileOf(b.square) - fileOf(a.square))
    .map((rook) => {
      const spellings = ['k', 'q', rook.square.charAt(0)]
      const letters = rook.colour === 'white' ? spellings.map((l) => l.toUpperCase()) : spellings
      return letters.find((letter) => rookFor(letter, pieces)?.id === rook.id)
    })
    .join('')
}
