import { given } from '../vocabulary/facts'
import { illegal, legal, preset } from './authoring'
import { startFacts, startRules, startSchema } from './chess960-starts'

export const chess960 = preset({
  id: 'chess960',
  name: 'Chess960',
  description:
    'The back rank is shuffled into one of 960 starting positions. To castle, move the king onto its rook.',
  category: 'start',
  needs: ['chess-start', 'one-royal', 'knight', 'bishop', 'rook', 'queen', 'king'],
  incompatibleWith: ['nightriders', 'horde', 'racing-kings'],
  schema: startSchema,
  rules: startRules,
  facts: [
    ...startFacts,
    ...given('convention', { name: 'castle-onto-rook' }),
    ...given('orthodox', { pack: 'chess960' }),
  ],
  examples: [
    legal(
      'The king castles by moving onto its rook.',
      'nrbkqrbn/pppppppp/8/8/8/8/PPPPPPPP/NR1K1RBN w KQkq - 0 1',
      'd1b1',
    ),
    illegal(
      "Castling is not written as a king's step of two.",
      '4k3/8/8/8/8/8/8/4K2R w K - 0 1',
      'e1g1',
    ),
    illegal(
      'The squares that king and rook land on must be free.',
      '4k3/8/8/8/8/8/8/RK1N4 w Q - 0 1',
      'b1a1',
    ),
  ],
})
