// Games are told from prose before their rules are read. In chess "i7" is a word, and elsewhere a move.
import { variantIdOf } from '../../packs/aliases'
import { equipmentOf } from '../../packs/equipment'
import type { Equipment } from '../../vocabulary/equipment'
import { ANY_BOARD } from '../../vocabulary/squares'
import { DEFAULT_VARIANT } from '../../vocabulary/variant'
import { fitsVariant } from '../implied-variant'
import { OWN_VARIANT } from './variant-tag'

export const CHESS = equipmentOf()

/** The largest board, and a piece for every letter. */
export const ANY_EQUIPMENT: Equipment = {
  ...ANY_BOARD,
  holes: [],
  kinds: Array.from({ length: 26 }, (_, i) => {
    const letter = String.fromCharCode(65 + i)
    return { role: letter, name: letter, letter, sanLetter: letter, look: '' }
  }),
}

/** Whether a tag shows that its game may have other squares or pieces than chess. */
export function leavesChess(name: string, value: string): boolean {
  switch (name.toLowerCase()) {
    case 'fen':
      return !fitsVariant(value, DEFAULT_VARIANT)
    case 'variant':
      return value !== OWN_VARIANT && variantIdOf(value) !== DEFAULT_VARIANT
    case 'paratypepacks':
      return value.includes('"variant"')
    case 'paratyperules':
      return true
    default:
      return false
  }
}
