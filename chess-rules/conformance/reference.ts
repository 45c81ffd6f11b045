// Plays seeded games beside Fairy-Stockfish, which is GPL and so serves the tests alone.
import { createRequire } from 'node:module'
import { conflicts, Game, variants } from '../src'
import { same } from './tables'

async function loadReference() {
  // Under Node 20 it would try to fetch its own file.
  const { fetch } = globalThis
  globalThis.fetch = undefined
  const require = createRequire(import.meta.url)
  const ffish = require('ffish')
  globalThis.fetch = fetch
  await new Promise((resolve) => (ffish.onRuntimeInitialized = () => resolve(null)))
  new ffish.Board().delete()
  return { ffish }
}

export const { ffish } = await loadReference()

const PRESET_OPTIONS = {
  crazyhouse: 'pieceDrops = true\ncapturesToHand = true\nnMoveRule = 0',
  'three-check': 'checkCounting = true',
}

function referenceName(variant, presets) {
  const name = [variant, ...presets].join('-')
  if (!ffish.variants().split(' ').includes(name)) {
    const options = presets.map((id) => PRESET_OPTIONS[id]).join('\n')
    ffish.loadVariantConfig(`[${name}:${variant}]\n${options}\n`)
  }
  return name
}

const SCORES = { white: '1-0', black: '0-1' }
const unmarked = (san) => san.replace(/[+#]$/, '')

/** There, pockets are in another order, any drop resets the count, and en passant need not be playable. */
function comparable(fen, hasEnPassant) {
  const [placement, turn, castling, enPassant, ...counters] = fen.split(' ')
  const sorted = placement.replace(/\[.*\]/, (pockets) => [...pockets].sort().join(''))
  if (placement.includes('[')) counters.splice(-2, 1)
  return [sorted, turn, castling, hasEnPassant && enPassant, ...counters].join(' ')
}

/** Favours captures and checks, and at times moves to and fro, so that games reach every ending. */
function playerOf(seed) {
  let state = (seed * 7919 + 13) % 2147483647
  const below = (n) => (state = (state * 48271) % 2147483647) % n
  const [greed, zeal] = [below(4), below(3)]
  let shuffles = 0
  return (game, board) => {
    const moves = game.legalMoves()
    if (shuffles === 0 && below(200) === 0) shuffles = 4 + below(9)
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

/** Throws at the first ply at which the two disagree. Gives our game as it ended. */
export function playBesideReference({ variant, presets = [], packs, fen, name, seed, plies }) {
  const game = new Game({ variant, presets, packs, fen })
  const board = new ffish.Board(name ?? referenceName(variant, presets), game.fen())
  const choose = playerOf(seed)
  try {
    for (let ply = 0; ply <= plies; ply++) {
      const [result, ours] = [game.result(), game.fen()]
      const place = `in ${ours}`
      const hasEnPassant = ours.split(' ')[3] !== '-'
      same(`FEN ${place}`, comparable(ours, hasEnPassant), comparable(board.fen(), hasEnPassant))
      // Too little material is ours to judge, and the reference counts repetitions otherwise.
      if (result?.reason === 'insufficient-material' || board.isInsufficientMaterial()) break
      if (result?.reason === 'threefold-repetition' && followsDoubleStep(game)) break
      const score = result ? (SCORES[result.winner] ?? '1/2-1/2') : '*'
      same(`result ${place}`, score, board.result(true))
      if (result) break
      const legal = game.legalMoves().map(({ uci }) => uci)
      same(`moves ${place}`, legal.sort(), board.legalMoves().split(' ').sort())
      const uci = choose(game, board)
      same(`SAN ${place}`, unmarked(game.play(uci).san), unmarked(board.sanMove(uci)))
      board.push(uci)
    }
    return game
  } finally {
    board.delete()
  }
}

/** Each variant, alone and with each preset that the reference has too and that is on offer. */
export const referenceRules = () =>
  variants
    .flatMap(({ id }) =>
      [[], ['crazyhouse'], ['three-check']].map((presets) => ({ variant: id, presets })),
    )
    .filter((rules) => conflicts(rules).length === 0)

export const referenceGames = () =>
  referenceRules().flatMap((rules) => {
    const [length, plies] = rules.presets.length > 0 ? [4, 160] : [12, 500]
    return Array.from({ length }, (_, i) => ({ ...rules, seed: 100 + i, plies }))
  })

/** Whether the repeated position first arose by a double step, whose square only the reference counts. */
function followsDoubleStep(game) {
  const position = (fen) => fen.split(' ', 3).join(' ')
  const first = game
    .history()
    .findIndex((_, i) => position(game.at(i + 1).fen()) === position(game.fen()))
  return game
    .at(first + 1)
    .facts()
    .some(({ attr }) => attr === 'enPassant')
}
