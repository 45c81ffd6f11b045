import { Game, perft, type GameResult } from '../src'

interface Row {
  readonly presets: string[]
  readonly fen: string | null
  readonly moves: string[]
}

export type CaseRow = Row & { readonly name: string; readonly legal: string[] }
export type GameRow = Row & { readonly legal: number[]; readonly result: GameResult | null }
export type PerftRow = Row & { readonly depth: number; readonly nodes: number }

export function same(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)]
  if (got !== wanted) throw new Error(`${what}: got ${got}, expected ${wanted}`)
}

function after({ presets, fen, moves }: Row, draws: 'automatic' | 'claim'): Game {
  const game = new Game({ presets, fen, draws })
  for (const move of moves) game.play(move)
  return game
}

export function checkCase(row: CaseRow): void {
  const moves = after(row, 'automatic').legalMoves()
  same(row.name, moves.map(({ uci }) => uci).sort(), row.legal)
}

export function checkGame({ presets, fen, moves, legal, result }: GameRow): void {
  const game = new Game({ presets, fen })
  moves.forEach((move, ply) => {
    same(`moves at ply ${ply} in ${game.fen()}`, game.legalMoves().length, legal[ply])
    game.play(move)
  })
  same('result', game.result(), result)
}

export function checkPerft(row: PerftRow): void {
  same(`perft ${row.depth}`, perft(after(row, 'claim'), row.depth), row.nodes)
}
