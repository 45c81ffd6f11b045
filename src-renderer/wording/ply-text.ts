import type { PlyView } from '../../src-main/core/api/view'

export type WrittenPly = Pick<PlyView, 'san' | 'isPass' | 'pick' | 'striker'>

/** A step as players read it, which is SAN except where that would mislead. It can be typed as it stands. */
export function plyText({ san, isPass, pick = 'pick', striker }: WrittenPly): string {
  if (isPass) return 'pass'
  if (!striker) return san.replace('*@', `${pick} `)
  // A pawn's file alone would not read as a piece.
  return san.replace(/^[a-l](?=x)/, striker).replace('x', ' hits ')
}
