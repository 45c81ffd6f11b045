import type { NamedDeclaration } from '../inherit'

export const extinctionFamily: readonly NamedDeclaration[] = [
  {
    id: 'extinction',
    name: 'Extinction',
    description:
      'Lose your last piece of any one kind, and you lose. There is no check, and a pawn may become a king.',
    pieces: { king: { royal: false } },
    extinction: ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'],
  },
]
