import { fileName, isSquare, squareAt } from '../../vocabulary/squares'
import type { Colour } from '../../vocabulary/types'
import type { BySide } from '../../vocabulary/variant'
import type { Settings, Sides, Squares } from './settings'

export const boardOf = ({ maxFile, maxRank }: Settings): { files: number; ranks: number } => ({
  files: maxFile,
  ranks: maxRank,
})

export const onBoard = (squares: Squares, settings: Settings): Squares =>
  squares.filter((square) => isSquare(square, boardOf(settings)))

/** Squares in the short way that a declaration has them, leaving out those beyond the board. */
export function regionText(squares: Squares, { maxFile, maxRank }: Settings): string {
  return Array.from({ length: maxRank }, (_, i) => {
    const rank = i + 1
    const row = Array.from({ length: maxFile }, (_, file) =>
      squares.includes(squareAt(file + 1, rank)) ? fileName(file + 1) : ' ',
    )
    if (!row.includes(' ')) return `*${rank}`
    return (row.join('').match(/\S+/g) ?? []).map(
      (run) => run.charAt(0) + rank + (run.length > 1 ? `-${run.slice(-1)}${rank}` : ''),
    )
  })
    .flat()
    .join(' ')
}

export const regionOf = ({ white, black }: Sides<Squares>, settings: Settings): Sides<string> => ({
  white: regionText(white, settings),
  black: regionText(black, settings),
})

export const isEmpty = ({ white, black }: Sides<Squares>, settings: Settings): boolean =>
  onBoard([...white, ...black], settings).length === 0

export const isWhole = ({ white, black }: Sides<Squares>, settings: Settings): boolean =>
  onBoard([...white, ...black], settings).length === 2 * settings.maxFile * settings.maxRank

/** One value, if both sides have the same. */
export function bySide<T>(of: (colour: Colour) => T): BySide<T> {
  const [white, black] = [of('white'), of('black')]
  return JSON.stringify(white) === JSON.stringify(black) ? white : { white, black }
}
