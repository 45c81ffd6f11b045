const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟'
/** Letters and signs of other alphabets that look like those of a move. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  ...{ '×': 'x', ':': 'x', х: 'x', О: 'O', Ο: 'O', а: 'a', с: 'c', е: 'e' },
  ...{ '†': '+', '‡': '#', '−': '-' },
}

/** A move in plain ASCII, without marks of check, annotation or en passant. */
export function plainMove(word: string): string {
  const ascii = Array.from(word.normalize('NFKC').replace(/[\p{Mn}\p{Cf}]/gu, ''), (sign) => {
    const figurine = FIGURINES.indexOf(sign)
    return figurine >= 0 ? 'KQRBN'.charAt(figurine % 6) : (LOOK_ALIKES[sign] ?? sign)
  })
    .join('')
    .replace(/\p{Pd}/gu, '-')
  const bare =
    /^(.*?[\dA-Za-z])[-+#!?=/±∓⩲⩱∞]{0,6}(?:e\.?p\.?)?[+#!?]{0,4}$/.exec(ascii)?.[1] ?? ascii
  if (/^[o0]-?[o0](-?[o0])?$/i.test(bare)) return bare.replace(/o/g, 'O')
  if (/^[A-H][1-8]([-X]?[A-H][1-8])?$/.test(bare)) return bare.toLowerCase()
  return bare
    .replace(/^([KQRBN])([X]?[A-H][1-8])$/, (all, piece: string, rest: string) =>
      // BXC6 could be a bishop's move or a pawn's.
      piece === 'B' && rest.startsWith('X') ? all : piece + rest.toLowerCase(),
    )
    .replace(/([1-8])\/([A-Z])$/, '$1=$2')
    .replace(/([1-8])x$/, '$1')
}

const GERMAN: Readonly<Record<string, string>> = { K: 'K', D: 'Q', T: 'R', L: 'B', S: 'N' }
const PIECE_LETTER = /^[A-Z](?=.*[a-h][1-8])|(?<=[1-8]=?)[A-Z]$/g

const lettersIn = (moves: readonly string[]): Set<string> =>
  new Set(moves.flatMap((move) => move.match(PIECE_LETTER) ?? []))

/** Whether a game shows that its P is a pawn: it has English letters, and no pawn moves without one. */
export const isEnglish = (moves: readonly string[]): boolean =>
  [...lettersIn(moves)].some((letter) => 'NBRQ'.includes(letter)) &&
  !moves.some((move) => /^[a-h]/.test(move))

/**
 * For each move of a game, what it may mean in English. German letters are read only if the whole
 * game has no others: no other language shares them, while the R of French or Spanish is a king.
 */
export function readings(moves: readonly string[]): string[][] {
  const letters = lettersIn(moves)
  if ([...letters].every((letter) => letter in GERMAN)) {
    if (letters.size > 0)
      return moves.map((move) => [move.replace(PIECE_LETTER, (l) => GERMAN[l] ?? l)])
  }
  const capitalised = (move: string): string => move.charAt(0).toUpperCase() + move.slice(1)
  // In a game typed all in lower case, bxc6 may be a bishop's move or a pawn's.
  const lowerCase = letters.size === 0 && moves.some((move) => /^([kqrn]|b[a-h])/.test(move))
  return moves.map((move) => {
    if (/^[kqrn]/.test(move)) return [capitalised(move)]
    return lowerCase && /^b.*[a-h][1-8]/.test(move) ? [move, capitalised(move)] : [move]
  })
}
