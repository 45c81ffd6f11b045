import { gait } from '../vocabulary/facts'
import { illegal, legal, preset } from './authoring'

export const bishopSidestep = preset({
  id: 'bishop-sidestep',
  name: 'Sidestepping bishops',
  description: 'A bishop may also move or capture one square along a rank or file.',
  category: 'movement',
  needs: ['bishop'],
  facts: gait({ name: 'bishop-sidestep', role: 'bishop', directions: 'orthogonal' }),
  examples: [
    legal('A bishop steps sideways.', '7k/8/8/8/4B3/8/8/K7 w - - 0 1', 'e4f4'),
    legal('It captures that way too.', '7k/8/8/8/4Bn2/8/8/K7 w - - 0 1', 'e4f4'),
    illegal('The sidestep is one square.', '7k/8/8/8/4B3/8/8/K7 w - - 0 1', 'e4g4'),
  ],
})
