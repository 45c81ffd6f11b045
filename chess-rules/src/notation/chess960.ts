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
