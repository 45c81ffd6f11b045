import { variants } from '../variants/catalogue'
import { DEFAULT_VARIANT } from '../vocabulary/variant'
import { fitsVariant } from './implied-variant'

const SFEN = /^([^\s[]+) ([bw]) (-|(?:\d{0,2}[A-Za-z]){1,16}) (\d{1,6})$/

const isOfShogi = (board: string): boolean =>
  !fitsVariant(board, DEFAULT_VARIANT) &&
  variants.some(({ id, family }) => family === 'shogi' && fitsVariant(board, id))

/**
 * Shogi programs write a position as SFEN: `b` is the first player, the hands are a field, and the
 * number counts half-moves. Gives that as a FEN, and any other text as it is.
 */
export function fromSfen(text: string): string {
  const [, board, side, hands = '', plies] = SFEN.exec(text) ?? []
  if (board === undefined || !isOfShogi(board)) return text
  const pockets = hands.replace(/(\d+)(\D)/g, (_, n: string, one: string) => one.repeat(Number(n)))
  return `${board}[${pockets}] ${side === 'b' ? 'w' : 'b'} 0 ${Math.ceil(Number(plies) / 2)}`
}
