import type { PieceDeclaration } from '../../vocabulary/variant'

/** `letter` may be followed by a space and the SAN letter, as a promoted face needs. */
export function wedge(letters: string, moves: string, glyph: string): PieceDeclaration {
  const [letter = '', sanLetter = letter] = letters.split(' ')
  return { letter, sanLetter, moves, look: 'wedge', glyph }
}

export const asGold = (letter: string, glyph: string): PieceDeclaration =>
  wedge(`+${letter} G`, 'WfF', glyph)

export const pawn = wedge('P', 'fW', '歩')
export const lance = wedge('L', 'fR', '香')
export const knight = wedge('N', 'fN', '桂')
export const silver = wedge('S', 'FfW', '銀')
export const gold = wedge('G', 'WfF', '金')
export const bishop = wedge('B', 'B', '角')
export const rook = wedge('R', 'R', '飛')
export const king = { ...wedge('K', 'K', ''), glyph: { white: '玉', black: '王' }, royal: true }

export const pawns = {
  pawn: { ...pawn, mostPerFile: 1, dropMateLoses: true },
  tokin: asGold('P', 'と'),
}
export const lances = { lance, 'promoted lance': asGold('L', '杏') }
export const knights = { knight, 'promoted knight': asGold('N', '圭') }
export const generals = { silver, 'promoted silver': asGold('S', '全'), gold }
export const majors = {
  bishop,
  horse: wedge('+B H', 'BW', '馬'),
  rook,
  dragon: wedge('+R D', 'RF', '龍'),
}
