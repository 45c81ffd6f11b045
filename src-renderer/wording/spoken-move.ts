import type { Equipment } from '@paratype/chess'
import type { PlyView } from '../../src-main/core/api/view'
import type { WrittenPly } from './ply-text'

const SAN = /^(\+?[A-Z])?([a-l]?\d*)([x@]?)([a-l]\d+)(?:=(.))?/
const GATE = /\/([A-Z])([a-l]\d+)?/
const VERBS: Readonly<Record<string, string>> = { x: 'takes', '@': 'dropped on' }

/** SAN in words, since a screen reader makes noise of "Nbxd7+". */
export function spokenMove(
  { san, isPass, roles, pick, striker }: WrittenPly & Pick<PlyView, 'roles'>,
  { kinds, neutrals }: Pick<Equipment, 'kinds' | 'neutrals'>,
): string {
  if (isPass) return 'passes'
  const [, picked] = /^\*@(\w+)/.exec(san) ?? []
  const isPlaced = neutrals?.some(({ role }) => role === pick)
  if (picked) return isPlaced ? `places the ${pick} on ${picked}` : `picks ${picked}`
  const [, letter = '', from, sign = '', to, promotion] = SAN.exec(san) ?? []
  const [, gate, gateSquare] = GATE.exec(san) ?? []
  const [moved, became] = (roles ?? []).map((role) => kinds.find((kind) => kind.role === role))
  // A promotion, and the drop of a piece that SAN does not name, are written with the letter of FEN.
  const lettered = (wanted?: string): string | undefined =>
    kinds.find((kind) => kind.letter === wanted)?.name
  const known = (sign === '@' ? became : moved) ?? kinds.find((kind) => kind.sanLetter === letter)
  const verb = striker ? 'strikes' : (VERBS[sign] ?? 'to')
  const words = to
    ? [known?.name ?? lettered(letter), from, verb, to].filter(Boolean).join(' ')
    : `castles ${san.startsWith('O-O-O') ? 'queenside' : 'kingside'}`
  const turns = moved?.letter.startsWith('+') ? 'turns back' : 'promotes'
  return [
    words,
    promotion && `${turns} to ${became?.name ?? lettered(promotion) ?? promotion}`,
    gate && `brings in ${lettered(gate)}${gateSquare ? ` on ${gateSquare}` : ''}`,
    san.endsWith('+') && 'check',
  ]
    .filter(Boolean)
    .join(', ')
}
