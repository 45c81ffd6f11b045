// Small valid packs, each of which makes one part of matching as slow as it can.
const range = (length, make) => Array.from({ length }, (_, i) => make(i))
const fact = (attr, value) => ({ attr, value })
const numbers = (attr, count) => range(count, (i) => fact(attr, i))

/** After the examples' one move, so that the pack gets as far as a game. */
const LATE = [
  { attr: 'ply', id: 'game', value: '?ply' },
  { test: 'ge', args: ['?ply', 2] },
]
const PAIRS = [...LATE, fact('n', '?a'), fact('n', '?b')]
const LONG = 'x'.repeat(3500)

const pack = (id, derived, facts, rules, own = {}) => ({
  version: 1,
  id,
  name: id,
  description: 'A costly pack.',
  schema: { facts: own, derived: { n: 'number', out: 'json', ...derived } },
  facts,
  rules: rules.map(([when, derive = fact('out', 0)], i) => ({ name: `r${i}`, when, derive })),
  examples: [
    { name: 'yes', move: 'e2e4', legal: true },
    { name: 'no', move: 'e2e5', legal: false },
  ],
})

const fields = (count, value) => Object.fromEntries(range(count, (i) => [`f${i}`, value]))

export const COSTLY_PACKS = [
  pack('many-tests', {}, numbers('n', 300), [
    [[...PAIRS, ...range(250, () => ({ test: 'ge', args: ['?a', 0] }))]],
  ]),
  pack('many-arguments', {}, numbers('n', 300), [
    [[...PAIRS, { let: '?c', call: 'concat', args: range(900, () => '') }]],
  ]),
  pack(
    'long-keys',
    { text: 'string' },
    [...numbers('n', 200), fact('text', LONG)],
    [[[fact('text', '?t'), ...PAIRS, ...range(200, () => ({ exists: [fact('text', '?t')] }))]]],
  ),
  pack(
    'wide-heads',
    { text: 'string', wide: fields(200, 'string') },
    [...numbers('n', 300), fact('text', LONG)],
    [[[fact('text', '?t'), ...PAIRS], fact('wide', fields(200, '?t'))]],
  ),
  pack(
    'record-lists',
    { list: 'json', big: 'json' },
    [
      ...numbers('n', 300),
      fact(
        'list',
        range(1200, () => ({})),
      ),
      fact('big', fields(300, 0)),
    ],
    [[[fact('list', '?l'), fact('big', '?r'), ...PAIRS, { test: 'includes', args: ['?l', '?r'] }]]],
  ),
  pack('many-memories', { pair: { a: 'number', tag: 'json' } }, numbers('n', 200), [
    [
      [
        ...PAIRS,
        { let: '?c', call: 'multiply', args: ['?a', 200] },
        { let: '?d', call: 'add', args: ['?b', '?c'] },
      ],
      fact('pair', { a: '?d', tag: [] }),
    ],
    ...range(20, (rule) => [range(200, (i) => fact('pair', { tag: [rule * 200 + i] }))]),
  ]),
  pack('many-successors', { m: 'number' }, numbers('n', 180), [
    [
      [
        ...PAIRS,
        { let: '?c', call: 'multiply', args: ['?a', 200] },
        { let: '?d', call: 'add', args: ['?b', '?c'] },
      ],
      fact('m', '?d'),
    ],
    ...range(25, (rule) => [
      [
        fact('n', rule),
        { let: '?k', call: 'add', args: [-1, 0] },
        ...range(200, () => ({ not: [fact('m', '?k')] })),
      ],
    ]),
  ]),
  pack('many-vetoes', {}, numbers('n', 200), [
    [
      [...PAIRS, { let: '?r', call: 'concat', args: ['?a', ' ', '?b'] }],
      fact('veto', { move: 'd2d4', reason: '?r' }),
    ],
  ]),
  pack('just-under-the-limit', {}, numbers('n', 330), [[PAIRS]]),
  pack(
    'hoarding-matches',
    {},
    numbers('n', 200),
    [
      [
        [
          ...LATE,
          { let: '?id', call: 'concat', args: ['at ', '?ply'] },
          fact('played', { move: '?m' }),
        ],
        fact('change', { id: '?id', attr: 'mark', value: true }),
      ],
      [[{ attr: 'mark', id: '?id' }, fact('n', '?a'), fact('n', '?b')]],
    ],
    { mark: 'boolean' },
  ),
  pack(
    'hoarding-facts',
    { text: 'string' },
    [...numbers('n', 500), fact('text', LONG)],
    [
      [
        [
          ...LATE,
          fact('played', { move: '?m' }),
          fact('text', '?t'),
          fact('n', '?a'),
          { let: '?id', call: 'concat', args: ['?a', ' ', '?ply'] },
        ],
        fact('change', { id: '?id', attr: 'note', value: '?t' }),
      ],
    ],
    { note: 'string' },
  ),
]
