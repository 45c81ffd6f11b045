/**
 * `firings` and `check` are what a right answer gives; `noolsFirings` where nools' form differs.
 * Sizes are the largest at which nools finishes in seconds.
 */
export const workloads = [
  { name: 'manners-64', kind: 'manners', size: 64, firings: 2271, check: 2080 },
  {
    name: 'closure-500',
    kind: 'closure',
    size: 500,
    edgeCount: 1500,
    acyclic: true,
    firings: 2 * 19777 - 13760,
    noolsFirings: 2 * 15124,
    check: '15124,11289,15124',
  },
  {
    name: 'everything-moves-1000',
    kind: 'everythingMoves',
    size: 1000,
    ticks: 30,
    firings: 30_000,
    check: 998_728 + 62 * 30,
  },
  {
    name: 'little-changes-10000',
    kind: 'littleChanges',
    size: 10_000,
    ticks: 200,
    firings: 10_000 + 100 * 200,
  },
  { name: 'labelling-100', kind: 'labelling', size: 100, firings: 6338, check: 1207 },
]

/** Too slow for nools. The cyclic graph is one that CLIPS gets wrong. */
export const largerWorkloads = [
  { name: 'manners-128', kind: 'manners', size: 128, firings: 8639, check: 8256 },
  {
    name: 'everything-moves-10000',
    kind: 'everythingMoves',
    size: 10_000,
    ticks: 10,
    firings: 100_000,
    check: 10_046_976 + 37 * 10,
  },
  { name: 'labelling-1000', kind: 'labelling', size: 1000, firings: 62_490, check: 12_205 },
]
