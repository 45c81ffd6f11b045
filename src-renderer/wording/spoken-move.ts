const PIECES: Readonly<Record<string, string>> = {
  K: 'king',
  Q: 'queen',
  R: 'rook',
  B: 'bishop',
  N: 'knight',
  P: 'pawn',
}
const SAN = /^([KQRBNP]?)([a-h]?[1-8]?)([x@]?)([a-h][1-8])(?:=(.))?/
const VERBS: Readonly<Record<string, string>> = { x: 'takes', '@': 'dropped on' }

/** SAN in words, since a screen reader makes noise of "Nbxd7+". */
export function spokenMove(san: string): string {
  const [, letter, from, sign = '', to, promotion] = SAN.exec(san) ?? []
  const words = to
    ? [PIECES[letter || 'P'], from, VERBS[sign] ?? 'to', to].filter(Boolean).join(' ')
    : `castles ${san.startsWith('O-O-O') ? 'queenside' : 'kingside'}`
  const check = san.endsWith('+') ? ', check' : ''
  return words + (promotion ? `, promotes to ${PIECES[promotion]}` : '') + check
}
