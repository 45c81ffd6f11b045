import { allowance, WORK_LIMITS } from '../packs/work-limits'
import { RulesError } from '../vocabulary/errors'
import { engineOf } from './engine'
import type { Game } from './game'

/** The starting position of Chess960 with a number from 0 to 959, in Scharnagl's numbering. */
export function chess960Fen(number: number): string {
  if (!Number.isInteger(number) || number < 0 || number > 959) {
    throw new RangeError(`A Chess960 start has a number from 0 to 959, not ${number}.`)
  }
  const rank = Array.from({ length: 8 }, () => '')
  const place = (letter: string, nthEmpty: number): void => {
    rank[rank.flatMap((taken, file) => (taken ? [] : file))[nthEmpty] ?? 0] = letter
  }
  rank[2 * (number % 4) + 1] = 'b'
  rank[2 * ((number >> 2) % 4)] = 'b'
  place('q', (number >> 4) % 6)
  const knightPairs = [0, 1, 2, 3].flatMap((first) =>
    [1, 2, 3, 4].filter((n) => n > first).map((second) => [second, first]),
  )
  for (const nth of knightPairs[Math.floor(number / 96)] ?? []) place('n', nth)
  for (const letter of 'rkr') place(letter, 0)
  const black = rank.join('')
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`
}

/** The number of a start of Chess960, if the FEN is one. */
export function chess960Number(fen: string): number | undefined {
  const [board] = fen.split(/[[ ]/, 1)
  for (let number = 0; number < 960; number++) {
    if (chess960Fen(number).startsWith(`${board} `)) return number
  }
  return undefined
}

/** The moves, in SAN, with which the side to move wins at once. Each is tried and taken back. */
export function firstMoveWins(game: Game): string[] {
  const mover = game.turn()
  const hasTime = allowance(engineOf(game).session, WORK_LIMITS.preview)
  return game.legalMoves().flatMap(({ uci }) => {
    if (!hasTime()) return []
    let san: string
    try {
      san = game.play(uci).san
    } catch (error) {
      // A pack that fails on this move makes it unplayable, so it wins nothing.
      if (error instanceof RulesError) return []
      throw error
    }
    const wins = game.result()?.winner === mover
    game.undo()
    return wins ? san : []
  })
}
