const standardExamples = [
  { name: 'A pawn advances.', move: 'e2e4', legal: true },
  { name: 'It goes no further.', move: 'e2e5', legal: false },
]

/** Its name and label look like markup, which must reach the screen as text. */
export const leapingRooks = {
  version: 1,
  id: 'leaping-rooks',
  name: '<b>Leaping</b> rooks',
  description: 'A rook may also leap like a knight.',
  facts: [
    {
      attr: 'gait',
      value: {
        name: 'rook-leap',
        role: 'rook',
        directions: 'knight',
        min: 1,
        max: 1,
        screens: 0,
        moves: true,
        captures: true,
      },
    },
  ],
  rules: [
    {
      name: 'badge',
      when: [{ attr: 'piece', value: { role: 'rook', square: '?square' } }],
      derive: {
        attr: 'marker',
        value: {
          square: '?square',
          shape: 'badge',
          tone: 'purple',
          text: '<b>',
          label: 'It leaps.',
        },
      },
    },
  ],
  examples: [
    { name: 'A rook leaps.', move: 'a1b3', legal: true },
    { name: 'It leaps only once.', move: 'a1c5', legal: false },
  ],
}

export const idlePack = {
  version: 1,
  id: 'idle',
  name: 'Idle',
  description: 'It has no rules.',
  examples: standardExamples,
}

/** Harmless until a queen stands on h5, when it joins the board with itself five times over. */
export const explodingPack = {
  version: 1,
  id: 'exploding',
  name: 'Exploding',
  description: 'A queen on h5 is too much for it.',
  schema: {
    derived: { tangle: { a: 'string', b: 'string', c: 'string', d: 'string', e: 'string' } },
  },
  rules: [
    {
      name: 'tangle',
      when: [
        { attr: 'piece', value: { role: 'queen', square: 'h5' } },
        ...['?a', '?b', '?c', '?d', '?e'].map((name) => ({ attr: 'square', value: { name } })),
      ],
      derive: { attr: 'tangle', value: { a: '?a', b: '?b', c: '?c', d: '?d', e: '?e' } },
    },
  ],
  examples: standardExamples,
}

export const sprintPack = {
  version: 1,
  id: 'sprint',
  name: 'Sprint',
  description: 'A pawn that reaches e4 wins.',
  rules: [
    {
      name: 'win',
      when: [{ attr: 'piece', value: { role: 'pawn', square: 'e4', colour: '?winner' } }],
      derive: { attr: 'outcome', value: { winner: '?winner', reason: 'sprint', rank: 30 } },
    },
  ],
  examples: [
    { name: 'e4 wins.', moves: ['e2e4'], result: { winner: 'white', reason: 'sprint' } },
    { name: 'd4 does not.', moves: ['d2d4'], result: null },
  ],
}

/** A variant of its own. */
export const wideBoardPack = {
  version: 2,
  id: 'wide',
  name: 'Wide',
  description: 'Twelve files, and a camel on each wing.',
  variant: {
    files: 12,
    ranks: 8,
    start: '*rnbckqcbnr*/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/*RNBCKQCBNR*',
    pieces: { camel: { letter: 'C', moves: 'C', look: 'camel' } },
  },
}
