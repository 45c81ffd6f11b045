import { isFace, type Equipment } from '../../vocabulary/equipment'
import { fileName, isSquare } from '../../vocabulary/squares'

const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟'
/** Letters and signs of other alphabets that look like those of a move. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  ...{ '×': 'x', ':': 'x', х: 'x', О: 'O', Ο: 'O', а: 'a', с: 'c', е: 'e' },
  ...{ '†': '+', '‡': '#', '−': '-' },
}

/** The piece in e8(Q), or a mark such as the (D) that calls for a diagram. */
export const BRACKETED = /(?<=\d)\(([A-Z])\)/

/** Whether a capital names a piece that SAN writes. A pawn's P is not one. */
export const namesPiece = (letter: string, { kinds }: Equipment): boolean =>
  kinds.some((kind) => kind.sanLetter !== '' && [kind.sanLetter, kind.letter].includes(letter))

export const namesFile = (letter: string, { files }: Equipment): boolean =>
  letter >= 'a' && letter <= fileName(files)

/** For a move that was typed all in capitals. */
function withSmallSquares(move: string, equipment: Equipment): string {
  const squares = move.toLowerCase().match(/[a-z]\d+/g) ?? []
  if (!squares.every((square) => isSquare(square, equipment))) return move
  if (/^[A-Z]\d+([-X]?[A-Z]\d+)?$/.test(move)) return move.toLowerCase()
  const [, piece = '', rest = ''] = /^([A-Z])(X?[A-Z]\d+)$/.exec(move) ?? []
  // BXC6 could be a bishop's move or a pawn's.
  const mayBePawn = rest.startsWith('X') && namesFile(piece.toLowerCase(), equipment)
  return namesPiece(piece, equipment) && !mayBePawn ? piece + rest.toLowerCase() : move
}

/** A move in plain ASCII, without marks of check, annotation or en passant. */
export function plainMove(word: string, equipment: Equipment): string {
  const ascii = Array.from(word.normalize('NFKC').replace(/[\p{Mn}\p{Cf}]/gu, ''), (sign) => {
    const figurine = FIGURINES.indexOf(sign)
    return figurine >= 0 ? 'KQRBN'.charAt(figurine % 6) : (LOOK_ALIKES[sign] ?? sign)
  })
    .join('')
    .replace(/\p{Pd}/gu, '-')
    .replace(BRACKETED, '=$1')
  // After squares alone, a sign turns a piece over.
  const turn = /^(?:[a-l]\d\d?){2}[-+](?=[+#!?]{0,4}$)/.exec(ascii)
  if (turn && equipment.kinds.some(isFace)) return turn[0]
  const bare =
    /^(.*?[\dA-Za-z])[-+#!?=/±∓⩲⩱∞□⊙⨀○⟳↑→⇆⇄⊕]{0,6}(?:e\.?p\.?)?[+#!?]{0,4}$/.exec(ascii)?.[1] ??
    ascii
  if (/^[o0]-?[o0](-?[o0])?$/i.test(bare)) return bare.replace(/o/g, 'O')
  const move = /[a-z]/.test(bare) ? bare : withSmallSquares(bare, equipment)
  const mayGate = equipment.hasGating && /^[A-Z]|^[a-l]\d\d?[-x]?[a-l]\d\d?\//.test(move)
  const promoting = mayGate ? move : move.replace(/(?<=\d)\/(?=[A-Z]$)/, '=')
  // A last x marks mate, unless it is a piece to promote to.
  return namesPiece('X', equipment) ? promoting : promoting.replace(/(?<=\d)x$/, '')
}
