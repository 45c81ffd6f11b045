// Each ruling is asserted with its sentence, and put to Fairy-Stockfish as well.
import { expect } from 'vitest'
import { ffish } from '../../conformance/ffish'
import { after, ucis } from '../support'

function inReference(name, fen, moves, ask) {
  const board = fen ? new ffish.Board(name, fen) : new ffish.Board(name)
  try {
    for (const { uci } of moves) expect(board.push(uci), `the reference allows ${uci}`).toBe(true)
    return ask(board)
  } finally {
    board.delete()
  }
}

const texts = (reasons) => reasons.map(({ text }) => text).join(' ')

/** `line` is some moves, and for `allows` and `refuses` then the one that is asked about. */
function rulingsOf(rules, reference) {
  const at = (fen, line = '') => {
    const game = after(line, { ...rules, fen })
    if (!reference || game.result()) return game
    const theirs = inReference(reference, fen, game.history(), (board) => board.legalMoves())
    expect(ucis(game).sort()).toEqual(theirs.split(' ').sort())
    return game
  }
  const ruled = (legal) => (fen, line, sentence) => {
    const moves = line.split(' ')
    const move = moves.pop()
    const ruling = at(fen, moves.join(' ')).explain(move)
    expect([ruling.legal, texts(ruling.reasons)]).toEqual([legal, sentence])
  }
  const scored = (fen, line, score) => {
    const game = at(fen, line)
    if (reference)
      expect(inReference(reference, fen, game.history(), (board) => board.result(true))).toBe(score)
    return game
  }
  return {
    at,
    allows: ruled(true),
    refuses: ruled(false),
    checks: (fen, line, sentence) => expect(texts(at(fen, line).explainCheck())).toBe(sentence),
    goesOn: (fen, line) => expect(scored(fen, line, '*').result()).toBeNull(),
    ends(fen, line, winner, reason, sentence) {
      const game = scored(fen, line, { white: '1-0', black: '0-1' }[winner] ?? '1/2-1/2')
      expect([game.result(), texts(game.explainResult())]).toEqual([{ winner, reason }, sentence])
    },
  }
}

/** The reference has none of these presets. */
export const builtIn = (variant, ...presets) =>
  rulingsOf({ variant, presets }, presets.length > 0 ? null : variant)

let declarations = 0

/** Chess with a change. `options` says the same to the reference, if it can be said. */
export function declared(variant, ...options) {
  const id = `declared${++declarations}`
  const pack = {
    version: 2,
    id,
    name: 'Trial',
    description: 'A trial.',
    category: 'movement',
    variant,
  }
  const rest = {
    requires: [],
    incompatibleWith: [],
    schema: {},
    facts: [],
    rules: [],
    examples: [],
  }
  if (options.length > 0) ffish.loadVariantConfig(`[${id}:chess]\n${options.join('\n')}\n`)
  return rulingsOf({ packs: [{ ...pack, ...rest }] }, options.length > 0 ? id : null)
}

export const times = (count, line) => Array(count).fill(line).join(' ')
