import { given } from '../vocabulary/facts'
import { GAME } from '../vocabulary/schema'
import { ends, goesOn, preset, ruleWith } from './authoring'

const own = { facts: { drawnBy: 'string' } } as const
const rule = ruleWith(own)

export const firstBlood = preset({
  id: 'first-blood',
  name: 'First blood',
  description: 'The first capture wins the game.',
  category: 'winning',
  needs: ['captures'],
  incompatibleWith: ['nightriders', 'cannon-rooks', 'antichess', 'horde', 'racing-kings'],
  schema: own,
  facts: given('suspended', { rule: 'lone-king' }),
  rules: [
    rule('draw-blood')
      .when('played', { move: '?move', colour: '?colour' })
      .exists('capture', { move: '?move' })
      .derive('change', { id: GAME, attr: 'drawnBy', value: '?colour' }),
    rule('win')
      .describe('{winner} made the first capture.')
      .has(GAME, 'drawnBy', '?winner')
      .derive('outcome', { winner: '?winner', reason: 'first-blood', priority: 30 }),
  ],
  examples: [
    ends('The first capture wins.', null, 'e4 d5 e4d5', 'white', 'first-blood'),
    ends('Checkmate still wins.', null, 'f3 e5 g4 Qh4', 'black', 'checkmate'),
    goesOn('A threat to capture is not enough.', null, 'e4 d5'),
  ],
})
