// A letter may be a piece of the game, a file, or a piece in German. The whole game shows which.
import type { Equipment } from '../../vocabulary/equipment'
import { namesFile, namesPiece } from './spelling'

const GERMAN: Readonly<Record<string, string>> = { K: 'K', D: 'Q', T: 'R', L: 'B', S: 'N' }
const PIECE_LETTER = /^[A-Z](?=.*[a-z]\d)|(?<=\d[=/]?)[A-Z]$/g

const lettersIn = (moves: readonly string[]): string[] => [
  ...new Set(moves.flatMap((move) => move.match(PIECE_LETTER) ?? [])),
]

/** Whether a letter means one piece in German, and is another's in this game. */
const collides = (letter: string, equipment: Equipment): boolean =>
  (GERMAN[letter] ?? letter) !== letter && namesPiece(letter, equipment)

/** No other language shares German's letters, while the R of French or Spanish is a king. */
function isGerman(letters: readonly string[], equipment: Equipment): boolean {
  const isNewPiece = (letter: string): boolean =>
    namesPiece(letter, equipment) && !Object.values(GERMAN).includes(letter)
  return (
    letters.some((letter) => letter in GERMAN) &&
    letters.every((letter) =>
      letter in GERMAN ? !collides(letter, equipment) : isNewPiece(letter),
    )
  )
}

/** Whether a game shows that its P is a pawn: it has English letters, and no pawn moves without one. */
export const isEnglish = (moves: readonly string[], equipment: Equipment): boolean =>
  lettersIn(moves).some((letter) => !(letter in GERMAN) && namesPiece(letter, equipment)) &&
  !moves.some((move) => namesFile(move.charAt(0), equipment))

const capitalised = (move: string): string => move.charAt(0).toUpperCase() + move.slice(1)

/** What a move may mean in the game's own letters, as these moves of it show them. */
export function readingsBy(
  moves: readonly string[],
  equipment: Equipment,
): (move: string) => string[] {
  const letters = lettersIn(moves)
  if (isGerman(letters, equipment))
    return (move) => [move.replace(PIECE_LETTER, (l) => GERMAN[l] ?? l)]
  const mayBePiece = (move: string): boolean =>
    /^[a-z].*[a-z]\d/.test(move) && namesPiece(move.charAt(0).toUpperCase(), equipment)
  const isFileAt = (move: string, at: number): boolean => namesFile(move.charAt(at), equipment)
  // In a game typed all in lower case, bxc6 may be a bishop's move or a pawn's.
  const lowerCase =
    letters.length === 0 &&
    moves.some((move) => mayBePiece(move) && (!isFileAt(move, 0) || isFileAt(move, 1)))
  return (move) => {
    if (!mayBePiece(move)) return [move]
    if (!isFileAt(move, 0)) return [capitalised(move)]
    return lowerCase ? [move, capitalised(move)] : [move]
  }
}

/** Whether these moves show their language. A king is K in both. */
export const showsLanguage = (moves: readonly string[]): boolean =>
  lettersIn(moves).some((letter) => letter !== 'K')

/** The sentence that tells a writer which letters are read. */
export function lettersRead(equipment: Equipment): string {
  const own = equipment.kinds.flatMap(({ sanLetter }) => sanLetter || []).reverse()
  const german = Object.entries(GERMAN).filter(([, letter]) => own.includes(letter))
  const hasGerman = german.length > 1 && !Object.keys(GERMAN).some((l) => collides(l, equipment))
  const others = hasGerman ? ` or German (${german.map(([letter]) => letter).join(' ')})` : ''
  return `Piece letters must be English (${own.join(' ')})${others}.`
}
