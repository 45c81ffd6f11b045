// These show Cburnett's pieces, so as pictures they are under CC BY-SA 3.0.
import type { SpriteLook } from '../sprite'
import { circle, type Drawing } from './drawing'

/** It moves as the large piece, and captures as the small one. */
const hybrid = (mover: SpriteLook, captor: SpriteLook): Drawing => [
  { of: mover, transform: 'translate(-2.4 1.6) scale(.95)' },
  { body: circle(29.6, 28.6, 9), sheen: circle(29.6, 28.6, 9.9) },
  { of: captor, isInverse: true, transform: 'translate(20.8 19.6) scale(.44)' },
]

export const HYBRIDS = {
  'knight-bishop': hybrid('knight', 'bishop'),
  'bishop-knight': hybrid('bishop', 'knight'),
  'knight-rook': hybrid('knight', 'rook'),
  'rook-knight': hybrid('rook', 'knight'),
  'crowned-rook': [
    { of: 'rook', below: 14 },
    { body: circle(9.6, 6.4, 1.7) + circle(20, 4.2, 1.7) + circle(30.4, 6.4, 1.7) },
    {
      body: 'M13.4 16L10.2 8.2L16.6 11.4L20 6L23.4 11.4L29.8 8.2L26.6 16Z',
      lines: 'M17.7 18.6L22.3 23.6M22.3 18.6L17.7 23.6',
      sheen: 'M14 16H26',
    },
  ],
} satisfies Record<string, Drawing>
