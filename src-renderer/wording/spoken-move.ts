import type { Equipment } from '@paratype/chess'

const SAN = /^([A-Z]?)([a-l]?\d*)([x@]?)([a-l]\d+)(?:=(.))?/
const VERBS: Readonly<Record<string, string>> = { x: 'takes', '@': 'dropped on' }

/** SAN in words, since a screen reader makes noise of "Nbxd7+". */
export function spokenMove(san: string, { kinds }: Pick<Equipment, 'kinds'>): string {
  const [, letter, from, sign = '', to, promotion] = SAN.exec(san) ?? []
  // A promotion, and the drop of a piece that SAN does not name, are written with the letter of FEN.
  const lettered = (wanted?: string): string | undefined =>
    kinds.find((kind) => kind.letter === wanted)?.name
  const mover = kinds.find(({ sanLetter }) => sanLetter === letter)?.name ?? lettered(letter)
  const words = to
    ? [mover, from, VERBS[sign] ?? 'to', to].filter(Boolean).join(' ')
    : `castles ${san.startsWith('O-O-O') ? 'queenside' : 'kingside'}`
  const check = san.endsWith('+') ? ', check' : ''
  return words + (promotion ? `, promotes to ${lettered(promotion) ?? promotion}` : '') + check
}
