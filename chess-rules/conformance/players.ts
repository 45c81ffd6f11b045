// Seeded players that steer games towards every kind of ending.

export function randomOf(seed) {
  let state = (seed * 7919 + 13) % 2147483647
  return (n) => (state = (state * 48271) % 2147483647) % n
}

/** Favours captures and checks, and at times moves to and fro. `board` is the reference's. */
export function playerOf(seed) {
  const below = randomOf(seed)
  const [greed, zeal] = [below(5), below(3)]
  let shuffles = 0
  return (game, board) => {
    const moves = game.legalMoves()
    if (shuffles === 0 && below(150) === 0) shuffles = 4 + below(12)
    const earlier = game.history().at(-2)
    const back = moves.find(({ from, to }) => from === earlier?.to && to === earlier?.from)
    if (shuffles > 0 && shuffles-- && back) return back.uci
    const wanted =
      below(4) < greed
        ? moves.filter(({ uci }) => board.isCapture(uci))
        : below(8) < zeal
          ? moves.filter(({ uci }) => /[+#]$/.test(board.sanMove(uci)))
          : []
    const pool = wanted.length > 0 ? wanted : moves
    return pool[below(pool.length)].uci
  }
}

const reversed = (uci) =>
  uci.replace(
    /^([a-l]\d+)([a-l]\d+)([-+]?)$/,
    (_, from, to, sign) => to + from + ({ '+': '-', '-': '+' }[sign] ?? ''),
  )

/** Plays a move each and takes both back, until the game ends. Gives the moves and how it ended. */
function shuffle(board, below) {
  const line = []
  const play = (uci) =>
    board.legalMoves().split(' ').includes(uci) && board.push(uci) && line.push(uci)
  while (line.length < 16 && board.result(true) === '*') {
    const quiet = board
      .legalMoves()
      .split(' ')
      .filter((uci) => !uci.includes('@') && !board.isCapture(uci))
    if (!play(line.length < 2 ? quiet[below(quiet.length || 1)] : reversed(line.at(-2)))) break
  }
  const result = board.result(true)
  line.forEach(() => board.pop())
  return { line, result }
}

/** Of some tries at repeating the position, one for each result that they reach. Chance alone rarely finds a chase. */
export function repetitionsFrom(board, below, tries) {
  const found = Array.from({ length: tries }, () => shuffle(board, below))
  const ended = found.filter(({ line, result }) => line.length >= 4 && result !== '*')
  return [...new Map(ended.map(({ line, result }) => [result, line])).values()]
}
