import { expect, it } from 'vitest'
import { checkPack, firstMoveWins, Game, RulesError, trialPack } from '../src'
import { engineOf } from '../src/game/engine'
import { COSTLY_PACKS } from './costly-packs'
import { open } from './reading'
import { after, fixture } from './support'

const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 '
const byId = (id) => COSTLY_PACKS.find((pack) => pack.id === id)

it.each([
  ...['list-tests', 'collide-late'].map((id) => [id, JSON.parse(fixture(`${id}.json`))]),
  ...['many-tests', 'many-arguments', 'long-keys', 'wide-heads', 'record-lists']
    .concat('many-memories', 'many-successors')
    .map((id) => [id, byId(id)]),
])('%s runs into the work limit, and costs one move', (_id, pack) => {
  const game = new Game({ packs: [pack] })
  let hash
  const playOn = () => {
    for (const move of SHUFFLE.trim().split(' ')) {
      hash = game.hash()
      game.play(move)
    }
  }
  expect(playOn).toThrow(/past 400000 steps/)
  expect(game.hash()).toBe(hash)
})

it('refuses a file whose pack makes its own facts collide', () => {
  expect(() => open(fixture('collide-256.pgn'))).toThrow(/collide-256\/both.*past 1200000 steps/)
})

it.each(['hoarding-matches', 'hoarding-facts'])('stops %s before memory runs out', (id) => {
  const play = () => after(SHUFFLE.repeat(10), { packs: [byId(id)], draws: 'claim' })
  expect(play).toThrow(RulesError)
  expect(play).toThrow(/piled up/)
})

it.each(['pgn', 'json'])('refuses %s whose moves are each just within the limit', (format) => {
  const packs = [byId('just-under-the-limit')]
  const moves = SHUFFLE.repeat(500).trim()
  const tag = JSON.stringify(packs).replace(/["\\]/g, '\\$&')
  const { startFen } = new Game()
  const record = { version: 1, presets: [], packs, draws: 'claim', startFen }
  const text =
    format === 'pgn'
      ? `[ParatypePresets ""]\n[ParatypeDraws "claim"]\n[ParatypePacks "${tag}"]\n${moves} *`
      : JSON.stringify({ ...record, moves: moves.split(' ').map((uci) => ({ uci })) })
  expect(() => open(text)).toThrow(/move \d\d? \(\w+\): Its rule packs need too much work/)
})

it('cuts short the trial and the preview of a slow pack', () => {
  const pack = checkPack(byId('just-under-the-limit'))
  expect(trialPack(pack).positions).toBeLessThan(20)
  const game = after('e4 e5', { packs: [pack] })
  const { session } = engineOf(game)
  const before = session.work
  expect(firstMoveWins(game)).toEqual([])
  expect(session.work - before).toBeLessThan(2_500_000)
})

it('explains a move with 40,000 vetoes in one sentence', () => {
  const { reasons } = after('e4 e5', { packs: [byId('many-vetoes')] }).explain('d2d4')
  expect(reasons.map(({ text }) => text)).toEqual(['The rule "many-vetoes/r0" forbids this move.'])
})
